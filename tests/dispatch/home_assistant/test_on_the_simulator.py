from dataclasses import replace
from datetime import timedelta

import pytest

from nlu import Engine
from nlu.dispatch.dispatcher import Dispatcher
from nlu.dispatch.home_assistant.goals import CHANGES
from tests.dispatch.home_assistant.homes import HOME, NOW, changes, effect_of, run

DONE = [
    ("HassTurnOn", "light.bed", {}, {"state": "on", "brightness": 70, "name": "吸顶灯", "area": "卧室"}),
    ("HassTurnOff", "light.main", {}, {"state": "off"}),
    ("HassTurnOn", "switch.kettle", {}, {"state": "on"}),
    ("HassTurnOn", "cover.curtain", {}, {"state": "open", "current_position": 100}),
    ("HassTurnOff", "cover.curtain", {}, {"state": "closed", "current_position": 0}),
    ("HassTurnOn", "valve.gas", {}, {"state": "open"}),
    ("HassTurnOff", "lock.door", {}, {"state": "unlocked"}),
    ("HassTurnOn", "climate.bed", {}, {"state": "cool"}),
    ("HassTurnOff", "media_player.tv", {}, {"state": "off"}),
    ("HassTurnOn", "vacuum.down", {}, {"state": "cleaning"}),
    ("HassTurnOff", "vacuum.up", {}, {"state": "idle"}),
    ("HassTurnOn", "scene.movie", {}, {}),
    ("HassSetPosition", "cover.curtain", {"position": 20}, {"current_position": 20}),
    ("HassStopMoving", "vacuum.up", {}, {"state": "idle"}),
    ("HassLightSet", "light.bed", {"brightness": 1}, {"state": "on", "brightness": 1}),
    ("HassLightSet", "light.main", {"brightness": 0}, {"state": "off"}),
    ("HassLightSet", "light.main", {"brightness_step": "up"}, {"brightness": 70}),
    ("HassLightSet", "light.main", {"brightness_step": -15}, {"brightness": 35}),
    ("HassLightSet", "light.bed", {"brightness_step": "up"}, {"state": "on", "brightness": 20}),
    ("HassLightSet", "light.main", {"color": "red"}, {"color": "red", "brightness": 50}),
    ("HassLightSet", "light.main", {"temperature": 2700}, {"color_temp_kelvin": 2700}),
    ("HassFanSetSpeed", "fan.desk", {"percentage": 80}, {"percentage": 80}),
    ("HassFanSetSpeed", "fan.desk", {"percentage": 0}, {"state": "off"}),
    ("HassFanSetSpeed", "fan.desk", {"percentage_step": "down"}, {"percentage": 15}),
    ("HassClimateSetTemperature", "climate.main", {"temperature": 23.5}, {"temperature": 23.5}),
    ("HassClimateSetTemperature", "climate.main", {"temperature_step": "down"}, {"temperature": 23}),
    ("HassClimateSetTemperature", "climate.bed", {"temperature": 26}, {"temperature": 26, "state": "off"}),
    ("HassClimateSetTemperature", "water_heater.tank", {"temperature": 45}, {"temperature": 45}),
    ("set_climate_mode", "climate.bed", {"hvac_mode": "dry", "fan_mode": "low"}, {"state": "dry", "fan_mode": "low"}),
    ("set_climate_mode", "climate.main", {"swing_mode": "on"}, {"state": "heat", "swing_mode": "on"}),
    ("HassHumidifierSetpoint", "humidifier.bed", {"humidity": 60}, {"state": "on", "humidity": 60}),
    ("HassSetVolume", "media_player.tv", {"volume_level": 57}, {"volume_level": 57}),
    ("HassSetVolumeRelative", "media_player.tv", {"volume_step": "down"}, {"volume_level": 20}),
    ("HassSetVolumeRelative", "media_player.tv", {"volume_step": 5}, {"volume_level": 35}),
    ("HassMediaPause", "media_player.tv", {}, {"state": "paused"}),
    ("HassMediaUnpause", "media_player.radio", {}, {"state": "playing"}),
    ("HassMediaNext", "media_player.tv", {}, {"media_title": "Track 2"}),
    ("HassMediaPrevious", "media_player.tv", {}, {"media_title": "Track 12"}),
    ("HassMediaPlayerMute", "media_player.tv", {}, {"is_volume_muted": True}),
    (
        "HassMediaSearchAndPlay",
        "media_player.radio",
        {"search_query": "007"},
        {"state": "playing", "media_title": "007"},
    ),
    ("HassVacuumStart", "vacuum.down", {}, {"state": "cleaning"}),
    ("HassVacuumCleanArea", None, {"area": "客厅"}, {"id": "vacuum.down", "state": "cleaning"}),
    ("HassLawnMowerStartMowing", "lawn_mower.lawn", {}, {"state": "mowing"}),
    ("HassListAddItem", "todo.shopping_list", {"item": "鸡蛋"}, {"state": "2"}),
    ("HassListCompleteItem", "todo.shopping_list", {"item": "牛奶"}, {"state": "0"}),
    ("HassListRemoveItem", "todo.shopping_list", {"item": "牛奶"}, {"state": "0"}),
    ("HassShoppingListAddItem", None, {"item": "鸡蛋"}, {"id": "todo.shopping_list", "state": "2"}),
    ("HassShoppingListCompleteItem", None, {"item": "牛奶"}, {"state": "0"}),
]

NOT_DONE = [  # the status or cause, and how many changes were sent
    ("HassTurnOn", "light.main", {}, "already", 1),
    ("HassTurnOn", "climate.main", {}, "already", 0),
    ("HassMediaPause", "media_player.radio", {}, "already", 0),
    ("HassMediaPlayerUnmute", "media_player.tv", {}, "already", 0),
    ("HassSetVolumeRelative", "media_player.radio", {"volume_step": "up"}, "already", 0),
    ("HassLawnMowerDock", "lawn_mower.lawn", {}, "already", 0),
    ("HassStopMoving", "cover.curtain", {}, "already", 1),
    ("HassVacuumReturnToBase", "vacuum.up", {}, "under_way", 1),
    ("HassTurnOn", "light.gone", {}, "offline", 0),
    ("HassTurnOn", "lock.stuck", {}, "fault", 1),
    ("HassTurnOn", "all", {}, "not_found", 0),
    ("HassTurnOn", "sensor.damp", {}, "unsupported", 1),
    ("HassTurnOff", "scene.movie", {}, "unsupported", 0),
    ("HassHumidifierSetpoint", "switch.kettle", {"humidity": 50}, "unsupported", 0),
    ("HassLightSet", "light.bed", {"brightness_step": "down"}, "wrong_state", 0),
    ("HassMediaNext", "media_player.radio", {}, "wrong_state", 0),
    ("HassSetVolume", "media_player.old", {"volume_level": 5}, "wrong_state", 0),
    ("HassClimateSetTemperature", "climate.main", {"temperature": 40}, "out_of_range", 0),
    ("HassListRemoveItem", "todo.shopping_list", {"item": "咖啡"}, "not_found", 1),
    ("HassVacuumCleanArea", None, {"area": "卧室"}, "ambiguous", 0),
    ("HassGetWeather", None, {"date": "2026-03-12"}, "unavailable", 0),
]


def test_every_change_has_a_case():
    assert {case[0] for case in DONE + NOT_DONE} >= CHANGES


async def test_changes_are_sent_by_id_and_read_back(simulated, subtests):
    for number, (intent, target, slots, after) in enumerate(DONE):
        with subtests.test(intent=intent, target=target, slots=slots):
            calls = []
            targets = [target] if target else []
            effect = await effect_of(simulated, intent, *targets, calls=calls, tenant=f"t{number}", **slots)
            assert (effect.status, effect.notes) == ("done", ())
            assert effect.after.items() >= after.items()
            assert effect.before != effect.after
            for call in calls:
                named = call.arguments.get("name") or call.arguments.get("player_name")
                assert call.ok and (named or call.arguments["target"]["entity_id"]) == effect.id


async def test_what_is_not_done_says_why(simulated, subtests):
    for number, (intent, target, slots, reason, sent) in enumerate(NOT_DONE):
        with subtests.test(intent=intent, target=target, slots=slots):
            calls = []
            targets = [target] if target else []
            effect = await effect_of(simulated, intent, *targets, calls=calls, tenant=f"t{number}", **slots)
            assert (effect.cause or effect.status, len(changes(calls))) == (reason, sent)


async def test_a_frame_with_no_targets_calls_nothing(simulated):
    calls = []
    outcome = await run(simulated, "HassTurnOff", calls=calls, domain="light")
    assert (outcome.effects, calls) == ([], [])


async def test_each_target_has_its_own_effect(simulated):
    outcome = await run(simulated, "HassTurnOn", "light.main", "light.gone", "light.bed")
    assert [effect.status for effect in outcome.effects] == ["already", "failed", "done"]
    assert outcome.simulated


async def test_dimming_leaves_dark_lights_alone_and_never_switches_off(simulated):
    effect = await effect_of(simulated, "HassLightSet", "light.main", "light.bed", brightness_step=-80)
    assert (effect.id, effect.after["brightness"], effect.notes) == ("light.main", 1, ("at_limit",))
    again = await effect_of(simulated, "HassLightSet", "light.main", brightness_step="down")
    assert (again.status, again.notes) == ("already", ("at_limit",))


async def test_a_step_stops_at_the_devices_own_limit(simulated):
    effect = await effect_of(simulated, "HassClimateSetTemperature", "climate.bed", temperature_step=2)
    assert (effect.status, effect.after["temperature"], effect.notes) == ("done", 35, ("at_limit",))


async def test_a_scene_runs_twice_while_the_clock_stands_still(simulated):
    for _ in range(2):
        effect = await effect_of(simulated, "HassTurnOn", "scene.movie")
        assert (effect.status, effect.notes) == ("done", ())


async def test_a_vacuum_reaches_its_base_in_time(simulated):
    await run(simulated, "HassVacuumReturnToBase", "vacuum.up")
    states = await simulated.read(["vacuum.up"], "t", NOW + timedelta(minutes=2))
    assert states["vacuum.up"]["state"] == "docked"


async def test_questions_give_rows(simulated):
    sensor, shopping = (await run(simulated, "HassGetState", "sensor.damp", "todo.shopping_list")).rows
    assert sensor == {"id": "sensor.damp", "name": "湿度", "area": "客厅", "state": "46", "unit_of_measurement": "%"}
    assert shopping["items"] == ["牛奶"]
    [climate] = (await run(simulated, "HassClimateGetTemperature", "climate.main")).rows
    assert climate["current_temperature"] == 21
    [weather] = (await run(simulated, "HassGetWeather")).rows
    assert (weather["state"], weather["temperature"]) == ("rainy", 12.5)


async def test_a_broadcast_cannot_be_read_back(simulated):
    effect = await effect_of(simulated, "HassBroadcast", message="吃饭了")
    assert (effect.status, effect.notes) == ("done", ("unverified",))


@pytest.mark.parametrize("intent", ["HassGetWeather", "HassShoppingListAddItem", "HassVacuumCleanArea"])
async def test_what_the_home_lacks_is_unavailable(intent):
    async with Dispatcher(Engine(replace(HOME, devices=HOME.devices[:1]))) as dispatcher:
        assert (await run(dispatcher, intent, item="盐", area="客厅")).status == "unavailable"
