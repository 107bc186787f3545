"""Home frames, carried out on Home Assistant or on whatever has its tools."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import Any

from nlu.dispatch.adapter import Adapter
from nlu.dispatch.home_assistant import websocket
from nlu.dispatch.home_assistant.changes import change
from nlu.dispatch.home_assistant.discovery import read_site
from nlu.dispatch.home_assistant.goals import CHANGES
from nlu.dispatch.home_assistant.house import House, NotServedError
from nlu.dispatch.outcome import CallError, Effect, Outcome, State
from nlu.dispatch.toolbox import Toolbox
from nlu.result import Frame
from nlu.site import Device

_QUESTIONS = ("HassGetState", "HassClimateGetTemperature", "HassGetWeather")
_INTENTS = frozenset({*CHANGES, *_QUESTIONS, "HassBroadcast", "set_climate_mode"})
_SHOPPING_LISTS = ("todo.shopping", "todo.gou_wu")  # how its id starts in an English and in a Chinese install
_UNNAMED_TARGETS: dict[str, str | tuple[str, ...]] = {
    "HassGetWeather": "weather.",
    "HassVacuumCleanArea": "vacuum.",
    "HassShoppingListAddItem": _SHOPPING_LISTS,
    "HassShoppingListCompleteItem": _SHOPPING_LISTS,
}
"""The intents that may come with no targets, and how the ids of the devices that serve them start."""
_DISCOVERY_SECONDS = 10


class HomeAssistantAdapter(Adapter):
    def intents(self, tools: Toolbox) -> Collection[str]:
        return {intent for intent in _INTENTS if self.serves(intent, tools)}

    def serves(self, intent: str, tools: Toolbox) -> bool:
        if intent in _QUESTIONS:
            return bool(tools.route("get_state"))
        if intent == "set_climate_mode" and (readers := tools.routes("get_state")):
            over_websocket = any(websocket.address(route.server.settings) for route in readers)
            if over_websocket or tools.route("call_action"):
                return True
        return intent in _INTENTS and bool(tools.route(intent))

    async def run(self, frame: Frame, tools: Toolbox) -> Outcome:
        house = House(tools)
        if frame.intent == "HassBroadcast":
            return Outcome(frame, "device", [await _broadcast(house, frame)])
        ids = list(dict.fromkeys(frame.targets))
        if not ids and frame.intent in _UNNAMED_TARGETS:
            ids = _unnamed_targets(frame, tools)
            if not ids:
                return Outcome(frame, "device", [Effect("unavailable")])
            if len(ids) > 1:  # left to Home Assistant, every vacuum would set off
                rows = list((await self.read(ids, tools)).values())
                return Outcome(frame, "device", [Effect("failed", cause="ambiguous")], rows)
        known = _devices(ids, tools)
        if frame.intent in _QUESTIONS:
            outcome = await _answer(house, frame, known)
        else:
            outcome = Outcome(frame, "device", await change(house, frame, known))
        outcome.effects += [Effect("failed", each, "not_found") for each in sorted({*ids} - {*known})]
        return outcome

    async def read(self, ids: Sequence[str], tools: Toolbox) -> dict[str, State]:
        readings = await House(tools).read(_devices(ids, tools))
        return {entity_id: state for entity_id, state in readings.items() if isinstance(state, dict)}

    async def discover(self, tools: Toolbox) -> dict[str, Any]:
        [(server, _), *_] = tools.links
        if websocket.address(server.settings):
            async with websocket.session(server.settings, max(server.timeout, _DISCOVERY_SECONDS)) as session:
                return await read_site(session)
        route = tools.route("get_site")
        return (await tools.rows(route))[0] if route and server.simulated else {}


def _devices(ids: Sequence[str], tools: Toolbox) -> list[str]:
    """Only ids of the tenant's own site are ever sent: Home Assistant would take anything else for a name."""
    return [entity_id for entity_id in ids if isinstance(tools.site.by_id.get(entity_id), Device)]


def _unnamed_targets(frame: Frame, tools: Toolbox) -> list[str]:
    fitting = [device for device in tools.site.devices if device.id.startswith(_UNNAMED_TARGETS[frame.intent])]
    if frame.intent == "HassGetWeather":  # each is the weather at home, from another service
        return [device.id for device in fitting[:1]]
    in_the_area = [device for device in fitting if device.area and device.area == frame.slots.get("area")]
    return [device.id for device in in_the_area or fitting]


async def _answer(house: House, frame: Frame, ids: Sequence[str]) -> Outcome:
    today = house.tools.now.date().isoformat()
    if frame.slots.get("date", today) != today:  # the tools know the present, and no forecast
        return Outcome(frame, "device", [Effect("unavailable")])
    outcome = Outcome(frame, "device")
    for entity_id, reading in (await house.read(ids)).items():
        if isinstance(reading, CallError):
            outcome.effects.append(reading.effect(entity_id))
            continue
        if entity_id.startswith("todo."):
            with suppress(CallError, NotServedError):  # the count is an answer too
                rows = await house.call("list_items", entity_id, reading)
                reading["items"] = [row["item"] for row in rows if "item" in row]
        outcome.rows.append(reading)
    return outcome


async def _broadcast(house: House, frame: Frame) -> Effect:
    try:
        await house.call("HassBroadcast", None, frame.slots)
    except NotServedError:
        return Effect("unavailable")
    except CallError as error:
        return Effect("unavailable") if "No entities" in error.detail else error.effect()
    return Effect("done", notes=("unverified",))
