"""Frames on the real Home Assistant, checked against what it then says of its own entities."""

import asyncio

import pytest

from nlu import Engine
from nlu.dispatch.dispatcher import Dispatcher
from nlu.dispatch.home_assistant import satellites
from nlu.dispatch.settings import ServerSettings
from tests.dispatch.home_assistant.homes import effect_of, run


@pytest.fixture
def engine():
    return Engine([])


@pytest.fixture
async def dispatcher(home_assistant, engine):
    extras = ["lock.kitchen_door", "lock.poorly_installed_door", "valve.orchard", "weather.demo_weather_south"]
    home_assistant.expose(*extras, "lawn_mower.my_lawn_mower")
    async with Dispatcher(engine, {"home": ServerSettings(**home_assistant.server, refresh=0.5)}) as dispatcher:
        yield dispatcher


async def eventually(check):
    async with asyncio.timeout(30):
        while not await check():  # noqa: ASYNC110
            await asyncio.sleep(0.2)


async def test_the_site_is_read_from_the_registries(dispatcher, engine):
    site = engine.reader("t").site
    light = site.by_id["light.ceiling_lights"]
    assert (light.name, light.aliases, light.area) == ("吸顶灯", ("大灯",), "客厅")
    assert [(area.aliases, area.floor) for area in site.areas if area.name == "客厅"] == [(("大厅",), "一楼")]
    assert site.by_id["cover.garage_door"].device_class == "garage"
    assert site.by_id["media_player.walkman"].name == "Walkman"  # it is in no registry
    assert "lock.openable_lock" not in site.by_id
    snapshot = await dispatcher.snapshot("t", None)
    assert all("state" in device for device in snapshot["devices"])


async def test_the_site_follows_exposure(home_assistant, dispatcher, engine):
    async def is_gone():
        return "switch.ac" not in engine.reader("t").site.by_id

    assert not await is_gone()
    home_assistant.expose("switch.ac", exposed=False)
    assert (await effect_of(dispatcher, "HassTurnOn", "switch.ac")).cause == "not_found"
    await eventually(is_gone)
    assert home_assistant.state("switch.ac")["state"] == "off"


async def test_a_user_who_is_no_administrator(home_assistant, engine):
    headers = {"Authorization": f"Bearer {home_assistant.add_user('guest')}"}
    async with Dispatcher(engine, {"home": ServerSettings(**home_assistant.server | {"headers": headers})}) as guest:
        assert (await run(guest, "set_climate_mode", "climate.ecobee", fan_mode="high")).status == "done"
    assert home_assistant.state("climate.ecobee")["fan_mode"] == "on_high"


CHANGES = [  # in order, each from where the last left its entity
    ("HassTurnOn", "light.office_rgbw_lights", {}, "already", {"state": "on"}),
    ("HassLightSet", "light.bed_light", {"brightness": 40}, "done", {"state": "on", "brightness": 102}),
    ("HassLightSet", "light.bed_light", {"brightness_step": "up"}, "done", {"brightness": 153}),
    ("HassLightSet", "light.bed_light", {"color": "green"}, "done", {"rgb_color": [0, 255, 0]}),
    ("HassLightSet", "light.bed_light", {"color": "pink"}, "done", {"rgb_color": [255, 192, 203]}),
    ("HassLightSet", "light.bed_light", {"temperature": 4000}, "done", {"color_temp_kelvin": 4000}),
    ("HassTurnOff", "light.bed_light", {}, "done", {"state": "off"}),
    ("HassTurnOn", "scene.switch_on_and_off", {}, "done", {}),
    ("HassClimateSetTemperature", "climate.hvac", {"temperature": 24}, "done", {"temperature": 24}),
    ("HassClimateSetTemperature", "climate.hvac", {"temperature_step": -2}, "done", {"temperature": 22}),
    ("HassClimateSetTemperature", "climate.hvac", {"temperature": 36}, "out_of_range", {"temperature": 22}),
    ("HassClimateSetTemperature", "climate.ecobee", {"temperature": 22}, "unsupported", {}),
    ("HassClimateSetTemperature", "water_heater.demo_water_heater_celsius", {"temperature": 50}, "done", {}),
    ("set_climate_mode", "climate.hvac", {"hvac_mode": "dry"}, "done", {"state": "dry"}),
    ("set_climate_mode", "climate.hvac", {"fan_mode": "low"}, "done", {"fan_mode": "on_low"}),
    ("set_climate_mode", "climate.hvac", {"swing_mode": "on"}, "done", {"swing_mode": "auto"}),
    ("set_climate_mode", "climate.heatpump", {"hvac_mode": "cool"}, "unsupported", {"state": "heat"}),
    ("HassTurnOn", "climate.hvac", {}, "already", {"state": "dry"}),
    ("HassTurnOff", "climate.hvac", {}, "done", {"state": "off"}),
    ("HassFanSetSpeed", "fan.living_room_fan", {"percentage": 30}, "done", {"percentage": 33}),
    ("HassFanSetSpeed", "fan.living_room_fan", {"percentage_step": "up"}, "done", {"percentage": 66}),
    ("HassHumidifierSetpoint", "humidifier.humidifier", {"humidity": 45}, "done", {"humidity": 45}),
    ("HassTurnOn", "cover.garage_door", {}, "done", {"state": "open"}),
    ("HassTurnOn", "cover.bedroom_curtains", {}, "under_way", {"state": "opening"}),
    ("HassStopMoving", "cover.bedroom_curtains", {}, "done", {"state": "open"}),
    ("HassSetPosition", "cover.living_room_window", {"position": 10}, "under_way", {}),
    ("HassSetPosition", "cover.kitchen_window", {"position": 10}, "rejected", {"state": "closed"}),
    ("HassTurnOn", "valve.orchard", {}, "under_way", {}),
    ("HassTurnOn", "lock.kitchen_door", {}, "under_way", {}),
    ("HassSetVolume", "media_player.walkman", {"volume_level": 35}, "done", {"volume_level": 0.35}),
    ("HassSetVolumeRelative", "media_player.walkman", {"volume_step": "down"}, "done", {}),
    ("HassMediaPlayerMute", "media_player.walkman", {}, "done", {"is_volume_muted": True}),
    ("HassMediaPlayerUnmute", "media_player.walkman", {}, "done", {"is_volume_muted": False}),
    ("HassMediaNext", "media_player.walkman", {}, "done", {"media_track": 2}),
    ("HassMediaPrevious", "media_player.walkman", {}, "done", {"media_track": 1}),
    ("HassMediaPause", "media_player.walkman", {}, "done", {"state": "paused"}),
    ("HassMediaUnpause", "media_player.walkman", {}, "done", {"state": "playing"}),
    ("HassMediaNext", "media_player.search", {}, "unsupported", {}),
    ("HassMediaSearchAndPlay", "media_player.walkman", {"search_query": "稻香"}, "unavailable", {}),
    ("HassTurnOn", "vacuum.demo_vacuum_0_ground_floor", {}, "done", {"state": "cleaning"}),
    ("HassTurnOff", "vacuum.demo_vacuum_0_ground_floor", {}, "done", {"state": "idle"}),
    ("HassVacuumReturnToBase", "vacuum.demo_vacuum_0_ground_floor", {}, "under_way", {"state": "returning"}),
    ("HassVacuumCleanArea", "vacuum.demo_vacuum_0_ground_floor", {"area": "厨房"}, "rejected", {}),
    ("HassLawnMowerStartMowing", "lawn_mower.my_lawn_mower", {}, "done", {"state": "mowing"}),
    ("HassLawnMowerDock", "lawn_mower.my_lawn_mower", {}, "under_way", {"state": "returning"}),
    ("HassListAddItem", "todo.shopping_list", {"item": "牛奶"}, "done", {"state": "1"}),
    ("HassListRemoveItem", "todo.shopping_list", {"item": "咖啡"}, "not_found", {"state": "1"}),
    ("HassListCompleteItem", "todo.shopping_list", {"item": "牛奶"}, "done", {"state": "0"}),
]


async def test_changes(home_assistant, dispatcher, subtests):
    for intent, target, slots, result, state in CHANGES:
        with subtests.test(intent=intent, target=target, slots=slots):
            effect = await effect_of(dispatcher, intent, target, **slots)
            assert (effect.cause or effect.status, effect.notes) == (result, ()), effect
            assert home_assistant.state(target).items() >= state.items()


async def test_one_of_two_lights_with_the_same_name(home_assistant, dispatcher):
    for light in ("light.ceiling_lights", "light.kitchen_lights"):
        home_assistant.call("light.turn_on", light)
    assert (await run(dispatcher, "HassTurnOff", "light.kitchen_lights")).status == "done"
    assert home_assistant.state("light.kitchen_lights")["state"] == "off"
    assert home_assistant.state("light.ceiling_lights")["state"] == "on"


async def test_questions(dispatcher):
    [weather] = (await run(dispatcher, "HassGetWeather")).rows
    assert (weather["state"], weather["temperature"], weather["humidity"]) == ("sunny", 21.6, 92)
    await run(dispatcher, "HassShoppingListAddItem", item="鸡蛋")
    [shopping] = (await run(dispatcher, "HassGetState", "todo.shopping_list")).rows
    assert "鸡蛋" in shopping["items"]
    assert (await run(dispatcher, "HassShoppingListCompleteItem", item="鸡蛋")).status == "done"


async def test_a_satellite_speaks(home_assistant, dispatcher):
    async def has_said():
        return home_assistant.state("assist_satellite.parrot").get("said") == message

    message = "时间到了"
    await satellites.announce(ServerSettings(**home_assistant.server), "assist_satellite.parrot", message)
    assert await has_said()
    message = "吃饭了"
    assert (await run(dispatcher, "HassBroadcast", message=message)).status == "done"
    await eventually(has_said)


async def test_the_room_of_a_device(home_assistant):
    [device, *_] = home_assistant.ask("config/device_registry/list")
    home_assistant.ask("config/device_registry/update", device_id=device["id"], area_id="chu_fang")
    assert await satellites.room_of(ServerSettings(**home_assistant.server), device["id"]) == "厨房"


async def test_a_restart_costs_only_the_commands_in_between(home_assistant, dispatcher, engine):
    async def is_back():
        return (await run(dispatcher, "HassTurnOn", "light.bed_light")).status == "done"

    await asyncio.to_thread(home_assistant.stop)
    try:
        effect = await effect_of(dispatcher, "HassTurnOn", "light.bed_light")
        assert "light.bed_light" in engine.reader("t").site.by_id
    finally:
        await asyncio.to_thread(home_assistant.start)
    assert (effect.status, effect.cause) == ("failed", "unreachable")
    await eventually(is_back)
