import socket
import sys

import pytest

from nlu import Engine, Site
from nlu.dispatch.dispatcher import Dispatcher
from nlu.dispatch.home_assistant import satellites, websocket
from nlu.dispatch.home_assistant.discovery import read_site
from nlu.dispatch.outcome import CallError
from nlu.dispatch.settings import ServerSettings
from nlu.simulators.worlds import RefusalError
from tests.dispatch.home_assistant.homes import HOME, device, run
from tests.dispatch.home_assistant.stand_in import StandIn


async def site_of(settings):
    async with websocket.session(settings) as session:
        return Site.from_dict(await read_site(session))


async def test_the_site_holds_what_is_exposed(hass):
    hass.exposed.remove("lock.door")
    hass.details["valve.gas"] = {"device_class": "gas"}
    site = await site_of(hass.settings())
    assert (site.floors, site.areas) == (HOME.floors, HOME.areas)
    assert {(each.id, each.name, each.area) for each in site.devices} == {
        (each.id, each.name, each.area) for each in HOME.devices if each.id != "lock.door"
    }
    assert site.by_id["valve.gas"].device_class == "gas"


async def test_names_and_areas_follow_the_registry(hass):
    plain = {"name": None, "original_name": "Lamp", "next_name_part": "area", "aliases": [None]}
    for entry, names, area in [
        (None, ["Acme 吸顶灯"], None),
        (plain, ["Lamp"], None),
        (plain | {"next_name_part": "device", "device_id": "hub"}, ["Acme 吸顶灯"], "卧室"),
        (plain | {"aliases": [None, " 大灯 ", "", "大灯"], "device_id": "plug"}, ["大灯", "Lamp"], "卧室"),
        (plain | {"aliases": ["大灯"], "device_id": "hub", "area_id": "id 客厅"}, ["大灯"], "客厅"),
        (plain | {"aliases": [], "area_id": "deleted"}, ["Lamp"], None),
        ({"name": None, "aliases": ["大灯"]}, ["Acme 吸顶灯", "大灯"], None),
    ]:
        hass.commands["config/entity_registry/get_entries"] = lambda message, entry=entry: {"light.main": entry}
        light = (await site_of(hass.settings())).by_id["light.main"]
        assert ([light.name, *light.aliases], light.area) == (names, area)


async def test_a_user_who_is_no_administrator_gets_exposure_from_the_registry(hass):
    def refuse(message):
        raise RefusalError("unauthorized")

    hass.commands["homeassistant/expose_entity/list"] = refuse
    hass.commands["config/entity_registry/list"] = lambda message: [
        {"entity_id": "light.main", "options": {"conversation": {"should_expose": True}}},
        {"entity_id": "light.bed", "options": {"conversation": {"should_expose": False}}},
        {"entity_id": "lock.door", "options": {}},
    ]
    assert list((await site_of(hass.settings())).by_id) == ["light.main"]


@pytest.mark.parametrize(
    ("token", "config", "cause"),
    [("wrong", {}, "rejected"), ("a-token", {"state": "STARTING"}, "unreachable"), ("a-token", [], "bad_reply")],
)
async def test_a_fault_gives_no_site_rather_than_an_empty_one(hass, token, config, cause):
    hass.commands["get_config"] = lambda message: config
    with pytest.raises(CallError, match=cause) as caught:
        await site_of(hass.settings(token))
    assert token not in str(caught.value)


async def test_a_websocket_that_never_answers_times_out():
    with socket.create_server(("127.0.0.1", 0)) as silent, pytest.raises(CallError, match="timeout"):
        await site_of(ServerSettings(url=f"http://127.0.0.1:{silent.getsockname()[1]}/api/mcp/assist", timeout=0.1))


async def test_the_simulator_as_a_server_of_its_own_gives_its_site():
    server = ServerSettings(command=sys.executable, args=("-m", "nlu", "simulate", "home"), bindings="home-assistant")
    async with Dispatcher(Engine([]), {"home": server}) as dispatcher:
        outcome = await run(dispatcher, "HassTurnOn", "light.living_room")
    assert (outcome.status, outcome.simulated) == ("done", True)


@pytest.mark.parametrize(
    ("url", "address"),
    [
        ("http://127.0.0.1:8123/api/mcp/assist", "ws://127.0.0.1:8123/api/websocket"),
        ("https://localhost/home/api/mcp", "wss://localhost/home/api/websocket"),
        ("http://127.0.0.1:8000/mcp", None),
    ],
)
def test_the_websocket_is_beside_the_mcp_server(url, address):
    assert websocket.address(ServerSettings(url=url)) == address


async def test_the_room_of_a_satellite(hass):
    rooms = [await satellites.room_of(hass.settings(), device_id) for device_id in ("hub", "plug", "stranger")]
    assert rooms == ["卧室", "卧室", None]


async def test_announcing_needs_a_satellite_that_is_there():
    pair = [
        device("assist_satellite.hall", "a", state="idle"),
        device("assist_satellite.bed", "b", state="unavailable"),
    ]
    async with StandIn(Site.from_dict({"devices": pair})).serving() as hass:
        await satellites.announce(hass.settings(), "assist_satellite.hall", "时间到了")
        for satellite, cause in [("assist_satellite.bed", "offline"), ("assist_satellite.none", "not_found")]:
            with pytest.raises(CallError, match=cause):
                await satellites.announce(hass.settings(), satellite, "时间到了")
    target = {"entity_id": "assist_satellite.hall"}
    assert hass.actions == [{"action": "assist_satellite.announce", "target": target, "data": {"message": "时间到了"}}]
