"""What version 1 wrote can still be read. The files in v1/ are never regenerated."""

import shutil
from pathlib import Path

import pytest

from nlu import ConversationAgent, Engine, NluError, Site
from nlu.config import Config
from tests.conversing import Clock, Speaker, soon


@pytest.fixture
def v1(tmp_path):
    return shutil.copytree(Path(__file__).parent / "v1", tmp_path / "v1")


def with_store(v1, clock):
    return ConversationAgent(Engine(v1 / "site.yaml"), sessions=f"sqlite:///{v1}/sessions.db", clock=clock)


def test_site(v1):
    site = Site.from_file(v1 / "site.yaml")
    assert site.parts == {"robots", "zones", "areas", "devices", "plant"}
    assert (site.tasks[0].robot, site.schedules[0].time) == ("robot_001", "08:00")
    assert Engine(site).parse("让小白暂停").frames[0].slots["robot_id"] == "robot_001"


def test_config(v1):
    config = Config.from_file(v1 / "nlu.yaml")
    assert (config.servers["garden"].timeout, config.llm.model, config.dialog.confirm_seconds) == (5, "some-model", 30)
    assert (config.sessions, config.tokens) == (f"sqlite:///{v1}/sessions.db", {"t": "not-a-secret"})
    assert config.engine().parse("给兰花浇五升").decision == "confirm"


async def test_pack(v1):
    async def call_tool(tenant_id, name, arguments):
        return {"poured": arguments["litres"]}

    engine = Engine(v1 / "site.yaml", packs=v1 / "pack")
    async with ConversationAgent(engine, call_tool=call_tool, bindings="plants") as agent:
        assert (await Speaker(agent)("给兰花浇两升")).message == "兰花浇了2升。"


def test_trained_model(v1):
    engine = Engine(packs=v1 / "trained")
    guesses = [engine.parse(text).ranking[0] for text in ("来一杯红茶", "帮我叫电梯")]
    assert [(each.intent, each.slots) for each in guesses] == [("order_drink", {"drink": "红茶"}), ("call_lift", {})]


@pytest.mark.parametrize(
    ("session", "said", "intent", "about"),
    [
        ("referents", "把它关了", "HassTurnOff", "light.desk"),
        ("referents", "撤销", "HassTurnOff", "light.desk"),
        ("question", "第二个", "HassTurnOn", "light.desk"),
        ("confirmation", "确认", "HassTurnOff", "lock.front"),
    ],
)
async def test_a_stored_conversation_goes_on(v1, session, said, intent, about):
    async with with_store(v1, Clock()) as agent:
        response = await Speaker(agent, session)(said)
    assert (response.decision, [(each.intent, each.targets) for each in response.frames]) == (
        "act",
        [(intent, [about])],
    )


async def test_stored_history_and_timer(v1):
    clock = Clock()
    clock.move(600)
    async with with_store(v1, clock) as agent:
        notice = await soon(anext(agent.notices()))
        assert (notice.session_id, await Speaker(agent).sees("light.ceiling")) == ("timer", "off")
        assert [each["content"] for each in await agent.get_history("referents")][::2] == ["让1号暂停", "打开台灯"]


@pytest.mark.parametrize(
    ("name", "what"),
    [
        ("site.yaml", "site"),
        ("nlu.yaml", "config"),
        *((f"pack/{part}/plants.yaml", "pack") for part in ("slots", "rules", "dialog", "data/bindings")),
    ],
)
def test_a_newer_file_is_refused(v1, name, what):
    text = (v1 / name).read_text(encoding="utf-8")
    (v1 / name).write_text(text.replace("version: 1", "version: 2\nnew: key"), encoding="utf-8")
    with pytest.raises(NluError, match=f"{name}:1: {what} format version 2 is newer"):
        ConversationAgent.from_config(v1 / "nlu.yaml")
