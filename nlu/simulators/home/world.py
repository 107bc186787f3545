"""One tenant's home. It matches targets as Home Assistant does, loose ones included, and answers in its shapes."""

from collections.abc import Callable
from dataclasses import asdict
from datetime import datetime
from typing import Any, NamedTuple

import yaml
from jsonschema import Draft202012Validator

from nlu.simulators.home.entity import Entity
from nlu.simulators.home.tools import TOOLS
from nlu.simulators.worlds import RefusalError
from nlu.site import Area, Device, Floor, Site

Arguments = dict[str, Any]


class _Command(NamedTuple):
    domains: str
    """Those that it can target, with spaces between. Empty is any."""
    apply: Callable[[Entity, Arguments, datetime], object]
    needs_state: str | None = None


_INTENTS = {
    "HassTurnOn": _Command("", lambda e, a, now: e.switch(True, now)),
    "HassTurnOff": _Command("", lambda e, a, now: e.switch(False, now)),
    "HassSetPosition": _Command("cover valve", lambda e, a, now: e.move_to(a["position"])),
    "HassStopMoving": _Command("cover valve", lambda e, a, now: e.move_to(e.values["current_position"])),
    "HassLightSet": _Command(
        "light", lambda e, a, now: e.set_light(*map(a.get, ("brightness", "color", "temperature")))
    ),
    "HassClimateSetTemperature": _Command("climate", lambda e, a, now: e.set_temperature(a["temperature"])),
    "HassFanSetSpeed": _Command("fan", lambda e, a, now: e.set_level("percentage", a["percentage"])),
    "HassHumidifierSetpoint": _Command("humidifier", lambda e, a, now: e.set(state="on", humidity=a["humidity"])),
    "HassMediaPause": _Command("media_player", lambda e, a, now: e.set(state="paused"), "playing"),
    "HassMediaUnpause": _Command("media_player", lambda e, a, now: e.set(state="playing")),
    "HassMediaNext": _Command("media_player", lambda e, a, now: e.skip(1), "playing"),
    "HassMediaPrevious": _Command("media_player", lambda e, a, now: e.skip(-1), "playing"),
    "HassMediaPlayerMute": _Command("media_player", lambda e, a, now: e.set(is_volume_muted=True)),
    "HassMediaPlayerUnmute": _Command("media_player", lambda e, a, now: e.set(is_volume_muted=False)),
    "HassSetVolume": _Command("media_player", lambda e, a, now: e.set(volume_level=a["volume_level"] / 100)),
    "HassSetVolumeRelative": _Command("media_player", lambda e, a, now: e.step_volume(a["volume_step"])),
    "HassVacuumStart": _Command("vacuum", lambda e, a, now: e.set(state="cleaning")),
    "HassVacuumReturnToBase": _Command("vacuum", lambda e, a, now: e.drive_home(now)),
    "HassLawnMowerStartMowing": _Command("lawn_mower", lambda e, a, now: e.set(state="mowing")),
    "HassLawnMowerDock": _Command("lawn_mower", lambda e, a, now: e.drive_home(now)),
    "HassListAddItem": _Command("todo", lambda e, a, now: e.items.append(a["item"])),
    "HassListCompleteItem": _Command("todo", lambda e, a, now: e.strike(a["item"])),
    "HassListRemoveItem": _Command("todo", lambda e, a, now: e.strike(a["item"])),
}

_ACTIONS: dict[str, Callable[[Entity, Arguments, datetime], object]] = {
    "climate.set_hvac_mode": lambda e, a, now: e.set_mode(a["hvac_mode"]),
    "climate.set_fan_mode": lambda e, a, now: e.set(fan_mode=a["fan_mode"]),
    "climate.set_swing_mode": lambda e, a, now: e.set(swing_mode=a["swing_mode"]),
    "water_heater.set_temperature": lambda e, a, now: e.set_temperature(a["temperature"]),
    "vacuum.stop": lambda e, a, now: e.set(state="idle"),
    "lawn_mower.pause": lambda e, a, now: e.set(state="paused"),
}

_STUCK = ("unavailable", "jammed", "error")
"""A device in one of these states takes commands and does nothing, as a real one would."""
_VALIDATORS = {name: Draft202012Validator(tool.input_schema) for name, tool in TOOLS.items()}


class HomeWorld:
    def __init__(self, site: Site) -> None:
        self.entities: dict[str, Entity] = {}
        self.reseed(site)

    def reseed(self, site: Site) -> None:
        self._site = site
        self._areas = {area.name: area for area in site.areas}
        self.entities = {device.id: self.entities.get(device.id) or Entity(device) for device in site.devices}
        for device in site.devices:
            self.entities[device.id].device = device

    def call(self, tool: str, arguments: Arguments, now: datetime) -> Any:
        name = tool.rpartition("__")[2]
        try:
            if not _VALIDATORS[tool].is_valid(arguments):
                raise RefusalError(f"Received invalid slot info for {name}")
            if name in _INTENTS:
                return self._carry_out(_INTENTS[name], arguments, now)
            return _OTHER_TOOLS[name](self, arguments, now)
        except RefusalError as error:
            raise RefusalError(f"Error calling tool: {error}") from None

    def _carry_out(self, command: _Command, arguments: Arguments, now: datetime) -> Any:
        if not (command.domains or any(map(arguments.get, ("name", "area", "floor", "domain", "device_class")))):
            raise RefusalError("Service handler cannot target all devices")
        entities = self._match(arguments, command.domains, command.needs_state)
        if arguments.get("name") not in (None, "all") and len(entities) > 1:
            raise RefusalError(f"Multiple entities share the name (given name '{arguments['name']}')")
        results: dict[str, list[dict[str, str]]] = {"success": [], "failed": []}
        for entity in entities:
            target = {"name": entity.device.name, "type": "entity", "id": entity.device.id}
            try:
                if entity.state not in _STUCK:
                    command.apply(entity, arguments, now)
                results["success"].append(target)
            except RefusalError:
                results["failed"].append(target)
                if len(results["failed"]) == len(entities):
                    raise
        return {"speech": {}, "response_type": "action_done", "data": results}

    def _match(self, wanted: Arguments, domains: str = "", state: str | None = None) -> list[Entity]:
        name = None if wanted.get("name") == "all" else wanted.get("name")
        areas = self._areas_meant(wanted.get("area"), wanted.get("floor"))
        by_id = self.entities.get(name or "")
        found = [
            entity
            for entity in ([by_id] if by_id else self.entities.values())
            if (by_id or not name or _is_called(entity.device, name))
            and (areas is None or entity.device.area in areas)
            and _allows(domains.split(), entity.device.domain)
            and _allows(wanted.get("domain"), entity.device.domain)
            and _allows(wanted.get("device_class"), entity.device.device_class)
            and state in (None, entity.state)
        ]
        if not found:
            raise RefusalError(f"No entities matched the name (given name '{name}')" if name else "No entities matched")
        return found

    def _areas_meant(self, area: str | None, floor: str | None) -> set[str] | None:
        if area:
            if names := {listed.name for listed in self._site.areas if _is_called(listed, area)}:
                return names
            raise RefusalError(f"The area does not exist (given area '{area}')")
        if floor:
            floors = {listed.name for listed in self._site.floors if _is_called(listed, floor)}
            return {listed.name for listed in self._site.areas if listed.floor in floors}
        return None

    def _player(self, arguments: Arguments) -> Entity:
        players = self._match({key.removeprefix("player_"): value for key, value in arguments.items()}, "media_player")
        if len(players) > 1:
            raise RefusalError("Multiple entities matched, but a single target is required")
        return players[0]

    def live_context(self, arguments: Arguments, now: datetime) -> Any:
        items = [self._context_item(entity, now) for entity in self._match(arguments)]
        listing = yaml.dump(items, Dumper=yaml.CSafeDumper, allow_unicode=True, sort_keys=False)
        listing = listing.replace(": null\n", ":\n")  # as Home Assistant writes it
        return {"result": f"Live Context: An overview of the areas and the devices in this smart home:\n{listing}"}

    def _context_item(self, entity: Entity, now: datetime) -> dict[str, Any]:
        device, attributes = entity.device, entity.shown(now)
        item = {"names": _all_names(device), "domain": device.domain, "state": attributes.pop("state")}
        if device.area:
            item["areas"] = _all_names(self._areas[device.area])
        if device.device_class:
            attributes["device_class"] = device.device_class
        if attributes:
            item["attributes"] = {key: str(value) if type(value) is int else value for key, value in attributes.items()}
        return item

    def call_action(self, arguments: Arguments, now: datetime) -> Any:
        action = arguments["action"]
        if action not in _ACTIONS:
            raise RefusalError(f"Action {action} not found")
        command = _Command(action.partition(".")[0], _ACTIONS[action])
        try:
            self._carry_out(command, arguments.get("data", {}) | {"name": arguments["target"]["entity_id"]}, now)
        except (KeyError, TypeError):
            raise RefusalError(f"Invalid data for {action}") from None
        return {"success": True}

    def clean_area(self, arguments: Arguments, now: datetime) -> Any:
        self._areas_meant(arguments["area"], None)
        return self._carry_out(_INTENTS["HassVacuumStart"], {"name": arguments.get("name")}, now)

    def search_media(self, arguments: Arguments, now: datetime) -> Any:
        """Whatever is asked for is found."""
        self._player(arguments)
        title = arguments["search_query"]
        return {
            "results": [{"title": title, "media_content_type": "music", "media_content_id": title, "can_play": True}]
        }

    def play_media(self, arguments: Arguments, now: datetime) -> Any:
        self._player(arguments).set(state="playing", media_title=arguments["media_content_id"])
        return {"success": True}

    def list_items(self, arguments: Arguments, now: datetime) -> Any:
        items = self._match({"name": arguments["todo_list"]}, "todo")[0].items
        return {"items": [{"summary": item, "status": "needs_action"} for item in items]}

    def broadcast(self, arguments: Arguments, now: datetime) -> Any:
        self._areas_meant(arguments.get("area"), None)
        return {"satellites": ["Simulated satellite"]}

    def date_time(self, arguments: Arguments, now: datetime) -> Any:
        return {"date": f"{now:%Y-%m-%d}", "time": f"{now:%H:%M:%S}", "timezone": now.tzname(), "weekday": f"{now:%A}"}

    def site(self, arguments: Arguments, now: datetime) -> Any:
        parts = {key: [asdict(part) for part in getattr(self._site, key)] for key in ("floors", "areas", "devices")}
        return {"timezone": self._site.timezone, **parts}


_OTHER_TOOLS = {
    "GetLiveContext": HomeWorld.live_context,
    "call_action": HomeWorld.call_action,
    "HassVacuumCleanArea": HomeWorld.clean_area,
    "search_media": HomeWorld.search_media,
    "play_media": HomeWorld.play_media,
    "get_items": HomeWorld.list_items,
    "broadcast": HomeWorld.broadcast,
    "GetDateTime": HomeWorld.date_time,
    "get_site": HomeWorld.site,
}


def _is_called(named: Device | Area | Floor, name: str) -> bool:
    return name.casefold() in map(str.casefold, (named.name, *named.aliases))


def _all_names(named: Device | Area) -> str:
    return ", ".join((named.name, *named.aliases))


def _allows(wanted: str | list[str] | None, value: str | None) -> bool:
    return not wanted or value in ([wanted] if isinstance(wanted, str) else wanted)
