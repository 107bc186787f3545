"""A site from Home Assistant's registries: its floors and areas, and the entities that are exposed to Assist."""

from collections.abc import Iterable, Mapping
from typing import Any

from nlu.dispatch.home_assistant.websocket import Session
from nlu.dispatch.outcome import CallError

Entry = Mapping[str, Any]

_LONGEST_NAME = 200  # as a site allows


async def read_site(session: Session) -> dict[str, Any]:
    config = await session.ask("get_config")
    if config.get("state", "RUNNING") != "RUNNING":
        raise CallError("unreachable", "Home Assistant is starting or stopping, so some entities may be missing")
    floors = await registry(session, "floor", "floor_id")
    areas = await registry(session, "area", "area_id")
    hardware = await registry(session, "device", "id")
    exposed = await _exposed(session)
    states = {state["entity_id"]: state for state in await session.ask("get_states") if state["entity_id"] in exposed}
    entries = await session.ask("config/entity_registry/get_entries", entity_ids=list(states))

    def device(entity_id: str) -> dict[str, Any]:
        entry, attributes = entries.get(entity_id) or {}, states[entity_id]["attributes"]
        name, *aliases = _entity_names(entry, attributes.get("friendly_name")) or [entity_id]
        area = name_in(areas, entry.get("area_id") or area_of_device(hardware, entry.get("device_id")))
        kind = attributes.get("device_class") or None
        return {"id": entity_id, "name": name, "aliases": aliases, "area": area, "device_class": kind}

    return {
        "timezone": config.get("time_zone"),
        "floors": [_place(floor) for floor in floors.values()],
        "areas": [_place(area) | {"floor": name_in(floors, area.get("floor_id"))} for area in areas.values()],
        "devices": [device(entity_id) for entity_id in sorted(states)],
    }


async def registry(session: Session, kind: str, key: str) -> dict[str, Entry]:
    return {entry[key]: entry for entry in await session.ask(f"config/{kind}_registry/list")}


def area_of_device(hardware: Mapping[str, Entry], device_id: str | None) -> str | None:
    """The id of a device's area, or of its parent's."""
    device = hardware.get(device_id or "", {})
    area_id: str | None = device.get("area_id") or hardware.get(device.get("parent_device_id") or "", {}).get("area_id")
    return area_id


def name_in(places: Mapping[str, Entry], place_id: str | None) -> str | None:
    return _place(places[place_id])["name"] if place_id and place_id in places else None


async def _exposed(session: Session) -> set[str]:
    try:
        listed = (await session.ask("homeassistant/expose_entity/list"))["exposed_entities"]
        return {entity_id for entity_id, assistants in listed.items() if assistants.get("conversation")}
    except CallError as error:
        if not error.detail.startswith("unauthorized"):
            raise
    # That list is for administrators. Anyone may read the registry, which lacks only entities with no unique id.
    entries = await registry(session, "entity", "entity_id")
    options = {entity_id: entry.get("options", {}).get("conversation", {}) for entity_id, entry in entries.items()}
    return {entity_id for entity_id in entries if options[entity_id].get("should_expose")}


def _entity_names(entry: Entry, friendly_name: str | None) -> list[str]:
    """The names that Assist knows it by. Replies use the first, so Chinese ones go ahead."""
    own = entry.get("name") or entry.get("original_name")
    computed = own if own and entry.get("next_name_part", "device") != "device" else friendly_name
    aliases = entry.get("aliases") or [None]  # null stands for the computed name
    if "next_name_part" not in entry:  # in older releases the name always counts
        aliases = [None, *aliases]
    return sorted(_tidy(computed if alias is None else alias for alias in aliases), key=str.isascii)


def _place(entry: Entry) -> dict[str, Any]:
    name, *aliases = _tidy([entry["name"], *entry.get("aliases", ())]) or [entry.get("area_id") or entry["floor_id"]]
    return {"name": name, "aliases": aliases}


def _tidy(names: Iterable[object]) -> list[str]:
    trimmed = (str(name).strip()[:_LONGEST_NAME] for name in names if name is not None)
    return list(dict.fromkeys(filter(None, trimmed)))
