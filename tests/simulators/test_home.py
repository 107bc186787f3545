import json
from dataclasses import replace

import mcp
import pytest

from nlu.simulators import TENANT_KEY
from nlu.simulators.home import build_server
from nlu.simulators.home.world import HomeWorld
from nlu.simulators.worlds import RefusalError
from tests.dispatch.home_assistant.homes import HOME, NOW


async def test_an_mcp_client_gets_home_assistants_shapes_and_its_own_tenants_world():
    async with mcp.Client(build_server(lambda tenant_id: HOME)) as client:

        async def call(tool, tenant):
            result = await client.call_tool(tool, {"name": "light.bed"}, meta={TENANT_KEY: tenant})
            return json.loads(result.content[0].text)

        success = [{"name": "吸顶灯", "type": "entity", "id": "light.bed"}]
        done = {"speech": {}, "response_type": "action_done", "data": {"success": success, "failed": []}}
        assert await call("intent__HassTurnOn", "a") == done
        own, other = [(await call("homeassistant__GetLiveContext", tenant))["result"] for tenant in "ab"]
        assert "state: 'on'" in own and "brightness: '178'" in own and "light.bed" not in own
        assert "state: 'off'" in other
        assert (await client.call_tool("HassTurnOn", {"name": "light.bed"})).is_error


@pytest.mark.parametrize(
    ("arguments", "switched", "failed"),
    [
        ({"name": "吸顶灯", "area": "大厅"}, ["light.main"], []),
        ({"name": "all", "domain": ["light"]}, ["light.main", "light.bed", "light.gone"], []),
        ({"floor": "一楼", "domain": ["switch", "sensor"]}, ["switch.kettle"], ["sensor.damp"]),
    ],
)
def test_loose_targets_act_widely(arguments, switched, failed):
    data = HomeWorld(HOME).call("intent__HassTurnOff", arguments, NOW)["data"]
    assert ([each["id"] for each in data["success"]], [each["id"] for each in data["failed"]]) == (switched, failed)


@pytest.mark.parametrize(
    ("tool", "arguments", "words"),
    [
        ("intent__HassTurnOn", {}, "cannot target all"),
        ("intent__HassTurnOn", {"name": "不存在"}, "No entities matched the name"),
        ("intent__HassTurnOn", {"name": "吸顶灯"}, "Multiple entities share the name"),
        ("intent__HassTurnOn", {"area": "阁楼"}, "The area does not exist"),
        ("intent__HassTurnOn", {"name": ["吸顶灯"]}, "invalid slot info"),
        ("light__HassLightSet", {"name": "light.main", "brightness": 150}, "invalid slot info for HassLightSet"),
        ("light__HassLightSet", {"name": "light.main", "color": "红色"}, "invalid slot info"),
        ("climate__HassClimateSetTemperature", {"name": "climate.main", "temperature": 99}, "Error handling"),
        ("media_player__HassMediaPause", {"name": "media_player.radio"}, "No entities matched"),
        ("media_player__search_media", {"search_query": "歌"}, "single target"),
        (
            "homeassistant__call_action",
            {"action": "climate.set_hvac_mode", "target": {"entity_id": "climate.bed"}},
            "data",
        ),
    ],
)
def test_refusals(tool, arguments, words):
    with pytest.raises(RefusalError, match=f"^Error calling tool: .*{words}"):
        HomeWorld(HOME).call(tool, arguments, NOW)


def test_a_new_site_keeps_the_state_of_what_is_still_there():
    world = HomeWorld(HOME)
    world.call("intent__HassTurnOff", {"name": "light.main"}, NOW)
    world.reseed(replace(HOME, devices=(replace(HOME.devices[0], name="大灯"),)))
    listing = world.call("homeassistant__GetLiveContext", {}, NOW)["result"]
    assert listing.count("names:") == 1 and "大灯" in listing and "state: 'off'" in listing
