from datetime import date

import pytest

from nlu import Engine, Site
from nlu.dispatch.dispatcher import Dispatcher
from tests.dispatch.home_assistant.homes import effect_of
from tests.dispatch.support import Desk


@pytest.mark.parametrize("junk", ["n/a", [1], {"a": 1}, float("nan"), True, date(2026, 1, 1)])
async def test_junk_in_a_starting_state_is_left_out(junk):
    keys = ("battery", "brightness", "min_temp", "volume_level", "items", "rgb_color", "note")
    state = {"state": "on"} | dict.fromkeys(keys, junk)
    devices = [{"id": f"{domain}.a", "name": domain, "state": state} for domain in ("light", "climate", "media_player")]
    site = Site.from_dict({"robots": [{"id": "robot_001", "name": "小白", "state": state}], "devices": devices})
    async with Dispatcher(Engine(site)) as dispatcher:
        docked = await Desk(dispatcher, "t").control(1, "return_dock")
        assert docked.status == "under_way" and "battery" not in docked.after
        assert (await effect_of(dispatcher, "HassLightSet", "light.a", brightness=40)).after["brightness"] == 40
        assert (await effect_of(dispatcher, "HassClimateSetTemperature", "climate.a", temperature=20)).status == "done"
        assert (await effect_of(dispatcher, "HassSetVolumeRelative", "media_player.a", volume_step=10)).status == "done"
