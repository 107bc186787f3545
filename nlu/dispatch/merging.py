"""One site out of what the servers know and what the user wrote."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import Any

from nlu.site import Site

Part = dict[str, Any]
"""Some of a site, as `Site.from_dict` takes it."""

_KEYS = {"robots": "id", "zones": "id", "tasks": "id", "schedules": "id", "devices": "id"}
_KEYS |= {"floors": "name", "areas": "name"}


def merge_site(tenant_id: str | None, found: Sequence[Part], written: Site | None) -> Site:
    """What was written wins, and a server's name for a renamed thing stays as an alias. Raises FileError."""
    own = asdict(written) if written else {}
    site: Part = {"version": 1, "tenant_id": tenant_id}
    zones = [own.get("timezone"), *(part.get("timezone") for part in found)]
    site["timezone"] = next((zone for zone in zones if zone and zone != Site.timezone), Site.timezone)
    for group, key in _KEYS.items():
        site[group] = _merge(key, [item for part in found for item in part.get(group, ())], own.get(group, ()))
    things = [part.get("things", {}) for part in found]
    site["things"] = {
        kind: _merge(
            "id", [item for part in things for item in part.get(kind, ())], own.get("things", {}).get(kind, ())
        )
        for part in [own.get("things", {}), *things]
        for kind in part
    }
    _drop_loose_ends(site)
    return Site.from_dict(site)


def _merge(key: str, found: Iterable[Part], written: Iterable[Part]) -> list[Part]:
    theirs: dict[str, Part] = {}
    for item in found:
        known = theirs.get(str(item.get(key)), {})
        theirs[str(item.get(key))] = known | item if len(item) > len(known) else item | known  # the fuller one wins
    ours = {item[key]: {field: value for field, value in item.items() if value} | _flags(item) for item in written}
    named = [name for name, item in ours.items() if key == "name" or item.get("name") != name]
    return [_overlay(theirs.get(name, {}), ours.get(name, {})) for name in dict.fromkeys([*named, *theirs, *ours])]


def _flags(item: Part) -> Part:
    """The values that are false and still mean something: a schedule that is off, floor 0."""
    return {field: value for field, value in item.items() if isinstance(value, int)}


def _overlay(theirs: Part, ours: Part) -> Part:
    item = theirs | ours
    if "name" not in item or not (theirs and ours):
        return item
    if ours.get("name") == ours.get("id"):
        item["name"] = theirs.get("name", item["name"])
    names = [*ours.get("aliases", ()), theirs.get("name"), *theirs.get("aliases", ())]
    item["aliases"] = [name for name in dict.fromkeys(names) if name not in (None, item["name"], item.get("id"))]
    return item


def _drop_loose_ends(site: Part) -> None:
    """Servers do not talk to each other, so a task may name a zone or a robot that nothing lists."""
    zones, robots = ({item.get("id") for item in site[group]} for group in ("zones", "robots"))
    site["schedules"] = [item for item in site["schedules"] if item.get("zone") in zones]
    tasks = (task for task in site["tasks"] if task.get("zone") in zones)
    site["tasks"] = [task if task.get("robot") in robots else task | {"robot": None} for task in tasks]
