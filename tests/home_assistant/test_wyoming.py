"""`nlu serve --wyoming-port` as the real Home Assistant's conversation agent."""

import json

import pytest
import pytest_asyncio

from tests.home_assistant.test_frames import eventually
from tests.serve.serving import nlu_serve

pytestmark = pytest.mark.asyncio(loop_scope="module")

AGENT = "conversation.tingdong"
SATELLITE = "assist_satellite.parrot"


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def say(home_assistant, tmp_path_factory):
    def say(text, **caller):
        body = {"text": text, "language": "zh-CN", "agent_id": AGENT, **caller}
        result = home_assistant.post("/api/conversation/process", json=body)
        return result | {"speech": result["response"]["speech"]["plain"]["speech"]}

    async def is_there():
        return any(state["entity_id"] == AGENT for state in home_assistant.ask("get_states"))

    folder = tmp_path_factory.mktemp("wyoming")
    (folder / "nlu.json").write_text(json.dumps({"mcpServers": {"home": home_assistant.server}}))
    async with nlu_serve(folder / "log", "--config", folder / "nlu.json", "--wyoming-port", 0) as server:
        home_assistant.add_integration("wyoming", host="127.0.0.1", port=await server.wyoming_port())
        await eventually(is_there)
        yield say


@pytest.fixture
def lights(home_assistant):
    """Switches off the two lights of one name, and then tells whether each is on."""
    both = ["light.ceiling_lights", "light.kitchen_lights"]
    home_assistant.call("light.turn_off", both)
    return lambda: [home_assistant.state(light)["state"] for light in both]


async def test_it_listens_again_after_a_question(say, lights):
    question = say("打开吸顶灯")
    assert question["continue_conversation"] and lights() == ["off", "off"]
    answer = say("客厅的", conversation_id=question["conversation_id"])
    assert not answer["continue_conversation"] and lights() == ["on", "off"]


async def test_the_satellite_s_room_settles_which_light(home_assistant, say, lights):
    [device, *_] = home_assistant.ask("config/device_registry/list")
    home_assistant.ask("config/device_registry/update", device_id=device["id"], area_id="chu_fang")
    say("打开吸顶灯", device_id=device["id"])
    assert lights() == ["off", "on"]


async def test_a_reminder_rings_on_the_satellite_or_says_that_it_cannot(home_assistant, say):
    async def has_rung():
        return "喝水" in home_assistant.state(SATELLITE).get("said", "")

    assert "不会响" in say("一小时后提醒我吃药")["speech"]
    assert "不会响" not in say("两秒后提醒我喝水", satellite_id=SATELLITE)["speech"]
    await eventually(has_rung)
