import asyncio
from dataclasses import replace

import pytest

from nlu import Engine, Site
from nlu.dispatch.dispatcher import Dispatcher
from nlu.simulators.home.world import HomeWorld
from nlu.simulators.worlds import RefusalError
from tests.dispatch.home_assistant.homes import HOME, NOW, changes, device, effect_of, run
from tests.dispatch.home_assistant.stand_in import StandIn

TAKEN = {"speech": {}, "response_type": "action_done", "data": {"success": [], "failed": []}}


def answering(reply, then=lambda: None):
    async def tool(arguments):
        then()
        return reply

    return tool


@pytest.mark.parametrize(("prefixed", "tool"), [(True, "intent__HassTurnOn"), (False, "HassTurnOn")])
async def test_the_tools_alone_serve_a_site_file(prefixed, tool):
    async with (
        StandIn(prefixed=prefixed, websocket=False).serving() as hass,
        Dispatcher(Engine(HOME), {"home": hass.settings()}) as dispatcher,
    ):
        calls = []
        outcome = await run(dispatcher, "HassTurnOn", "light.bed", calls=calls)
        assert (outcome.status, outcome.simulated) == ("done", False)
        assert [(call.tool, call.arguments) for call in changes(calls)] == [(tool, {"name": "light.bed"})]
        muted = await effect_of(dispatcher, "HassMediaPlayerMute", "media_player.tv")
        assert (muted.status, muted.notes) == ("done", ("unverified",))
        assert (await run(dispatcher, "set_climate_mode", "climate.main", hvac_mode="cool")).status == "failed"


async def test_a_hosts_own_function_serves_a_site_file():
    world = HomeWorld(HOME)

    async def call_tool(tenant_id, name, arguments):
        return world.call(name, arguments, NOW)

    async with Dispatcher(Engine(HOME), call_tool=call_tool, bindings="home-assistant") as dispatcher:
        assert (await run(dispatcher, "HassLightSet", "light.main", brightness_step=10)).status == "done"
        assert (await run(dispatcher, "set_climate_mode", "climate.main", hvac_mode="cool")).status == "done"
    assert (world.entities["light.main"].values["brightness"], world.entities["climate.main"].state) == (60, "cool")


async def test_a_live_context_with_no_filters_is_searched_by_name_and_area(hass, connected):
    hass.tools["GetLiveContext"] = answering(hass.carry_out("GetLiveContext", {}))
    states = await connected.read(["switch.kettle", "lock.stuck"], "t", NOW)
    assert [state["state"] for state in states.values()] == ["off", "jammed"]


async def test_failed_inside_a_success(hass, connected):
    hass.tools["HassTurnOn"] = answering(TAKEN | {"data": {"success": [], "failed": [{"id": "light.bed"}]}})
    calls = []
    effect = await effect_of(connected, "HassTurnOn", "light.bed", calls=calls)
    assert (effect.status, effect.cause) == ("failed", "rejected")
    assert [call.ok for call in changes(calls)] == [False]


async def test_a_yes_that_changes_nothing_is_a_failure_and_is_not_sent_again(hass, connected):
    hass.tools["HassClimateSetTemperature"] = answering(TAKEN)
    calls = []
    effect = await effect_of(connected, "HassClimateSetTemperature", "climate.main", temperature=24.5, calls=calls)
    assert (effect.status, effect.cause, len(changes(calls))) == ("failed", "no_effect", 1)


async def test_a_device_that_reports_late_is_waited_for(hass, connected):
    readings = iter(["off", "off", "off", "on"])

    async def live_context(arguments):
        hass.world.entities["switch.kettle"].set(state=next(readings))
        return hass.carry_out("GetLiveContext", arguments)

    hass.tools |= {"HassTurnOn": answering(TAKEN), "GetLiveContext": live_context}
    assert (await run(connected, "HassTurnOn", "switch.kettle")).status == "done"


async def test_a_cover_on_its_way(hass, connected):
    curtain = hass.world.entities["cover.curtain"]
    for shown, status in [
        ({"state": "opening"}, "under_way"),
        ({"current_position": 70}, "under_way"),
        ({"current_position": 99}, "done"),
        ({"state": "closing"}, "failed"),
        ({}, "failed"),
    ]:
        curtain.move_to(60)
        hass.tools["HassTurnOn"] = answering(TAKEN, lambda shown=shown: curtain.set(**shown))
        assert (await run(connected, "HassTurnOn", "cover.curtain")).status == status, shown


@pytest.mark.parametrize(("carried_out", "status"), [(True, "done"), (False, "unknown")])
async def test_after_a_timeout_the_state_decides(hass, carried_out, status):
    release = asyncio.Event()

    async def hang(arguments):
        if carried_out:
            hass.carry_out("HassListAddItem", arguments)
        await release.wait()

    hass.tools["HassListAddItem"] = hang
    async with Dispatcher(Engine(HOME), {"home": hass.settings(timeout=1)}) as dispatcher:
        calls = []
        outcome = await run(dispatcher, "HassShoppingListAddItem", item="盐", calls=calls)
        release.set()
    assert (outcome.status, len(changes(calls))) == (status, 1)


async def test_nonsense_is_never_taken_for_success(hass, connected):
    for nonsense in ["<html>", [], {"result": "heading\n- {"}, {"result": "heading\n- 3"}, {"result": 3}]:
        hass.tools = {"GetLiveContext": answering(nonsense), "HassTurnOn": answering(nonsense)}
        assert (await effect_of(connected, "HassGetState", "switch.kettle")).cause == "bad_reply"
        assert (await run(connected, "HassTurnOn", "switch.kettle")).status == "unknown"


async def test_nothing_is_sent_to_a_server_that_is_down():
    async with StandIn().serving() as hass:
        settings = hass.settings()
    async with Dispatcher(Engine(HOME), {"home": settings}) as dispatcher:
        calls = []
        effect = await effect_of(dispatcher, "HassTurnOn", "light.bed", calls=calls)
    assert (effect.status, effect.cause, changes(calls)) == ("failed", "unreachable", [])


async def test_modes_go_by_the_devices_own_names(hass, connected):
    hass.details["climate.main"] = {"hvac_modes": ["off", "heat", "heat_cool"], "fan_modes": ["低风", "High"]}
    effect = await effect_of(connected, "set_climate_mode", "climate.main", hvac_mode="auto", fan_mode="low")
    assert (effect.status, effect.after["fan_mode"]) == ("done", "low")
    assert [action["data"] for action in hass.actions] == [{"hvac_mode": "heat_cool"}, {"fan_mode": "低风"}]
    for lacking in ({"hvac_mode": "dry"}, {"hvac_mode": "heat", "swing_mode": "on"}):
        assert (await effect_of(connected, "set_climate_mode", "climate.main", **lacking)).cause == "unsupported"
    assert len(hass.actions) == 2


async def test_an_action_whose_answer_is_lost_is_not_sent_again(hass, connected):
    def drop(message):
        hass.actions.append(message)
        raise ConnectionError

    hass.commands["call_service"] = drop
    outcome = await run(connected, "set_climate_mode", "climate.main", hvac_mode="cool")
    assert (outcome.status, len(hass.actions)) == ("unknown", 1)


async def test_a_mode_that_was_set_before_another_failed_shows(hass, connected):
    def refuse_the_fan(message):
        if message["service"] == "set_fan_mode":
            raise RefusalError("home_assistant_error")
        return hass.answer(message)

    hass.commands["call_service"] = refuse_the_fan
    effect = await effect_of(connected, "set_climate_mode", "climate.main", hvac_mode="cool", fan_mode="low")
    assert (effect.status, effect.after["state"]) == ("failed", "cool")


async def test_what_the_details_say_of_a_device_is_heeded(hass, connected):
    hass.details = {"light.bed": {"supported_color_modes": ["onoff"]}, "fan.desk": {"percentage_step": 100 / 3}}
    assert (await effect_of(connected, "HassLightSet", "light.bed", brightness=10)).cause == "unsupported"
    assert hass.world.entities["light.bed"].state == "off"
    hass.world.entities["fan.desk"].set(percentage=33)
    steps = [await effect_of(connected, "HassFanSetSpeed", "fan.desk", percentage_step="up") for _ in range(3)]
    assert [(step.status, step.after["percentage"]) for step in steps] == [
        ("done", 66),
        ("done", 100),
        ("already", 100),
    ]
    assert [step.notes for step in steps] == [(), (), ("at_limit",)]


async def test_an_entity_that_is_not_exposed_is_neither_read_nor_changed():
    pair = [device("climate.ac", "空调", "客厅"), device("climate.ac_2", "空调", "卧室")]
    site = replace(
        HOME, devices=Site.from_dict({"areas": [{"name": "客厅"}, {"name": "卧室"}], "devices": pair}).devices
    )
    async with StandIn(site).serving() as hass, Dispatcher(Engine(site), {"home": hass.settings()}) as dispatcher:
        for exposed in (set(), {"climate.ac_2"}):  # Home Assistant answers for the second when asked for the first
            hass.exposed = exposed
            assert (await effect_of(dispatcher, "HassGetState", "climate.ac")).cause == "not_found"
            assert (
                await effect_of(dispatcher, "set_climate_mode", "climate.ac", hvac_mode="cool")
            ).cause == "not_found"
        assert hass.actions == []


async def test_each_entity_is_changed_on_the_server_that_has_it(hass):
    shed = Site.from_dict({"devices": [device("light.shed", "工具房灯")]})
    async with (
        StandIn(shed).serving() as other,
        Dispatcher(Engine([]), {"home": hass.settings(), "shed": other.settings()}) as dispatcher,
    ):
        outcome = await run(dispatcher, "HassTurnOn", "light.shed", "light.bed")
    assert [effect.status for effect in outcome.effects] == ["done", "done"]
    assert (other.world.entities["light.shed"].state, hass.world.entities["light.bed"].state) == ("on", "on")
