"""A site: what exists at one tenant's place."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from os import PathLike
from pathlib import Path
from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints

from nlu.errors import FileError
from nlu.files import STRICT, Document, did_you_mean
from nlu.limits import SITE_NAMES

FORMAT_VERSION = 1

_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,8})(\.[0-9]{0,8}[1-9])?")
_BUILT_IN_KINDS = {
    kind + s for kind in ("robot", "zone", "task", "device", "scene", "area", "floor") for s in ("", "s")
}


def _clock_time(text: str) -> str:
    if not (match := re.fullmatch(r"([01]?\d|2[0-3])[:：]([0-5]\d)(?::00)?", text.strip())):
        raise ValueError(f"{text} is not a time of day. Write it as 08:00.")
    return f"{int(match[1]):02}:{match[2]}"


def _with_numbers(state: dict[str, Any]) -> dict[str, Any]:
    """Exports quote every value, and a battery of "72" is 72. A device's own `state` is text, as in Home Assistant."""
    quoted = (key for key, value in state.items() if isinstance(value, str) and _NUMBER.fullmatch(value))
    return state | {key: json.loads(state[key]) for key in quoted if key != "state"}


Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
Aliases = Annotated[tuple[Name, ...], BeforeValidator(lambda value: [value] if isinstance(value, str | int) else value)]


@dataclass(frozen=True, kw_only=True)
class Thing:
    """Something with an id that people call by name. `state` is only where a simulator starts."""

    id: Name
    name: Name = ""
    """Left out, it is the id: enough for a file that only adds aliases to what a server lists."""
    aliases: Aliases = ()
    state: Annotated[dict[str, Any], AfterValidator(_with_numbers)] = field(default_factory=dict)

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", self.name or self.id)


@dataclass(frozen=True, kw_only=True)
class Robot(Thing):
    brand: Name | None = None


@dataclass(frozen=True, kw_only=True)
class Zone(Thing):
    floor: int | None = None
    building: Name | None = None


@dataclass(frozen=True, kw_only=True)
class Device(Thing):
    area: Name | None = None
    device_class: Name | None = None

    @cached_property
    def domain(self) -> str:
        return self.id.partition(".")[0]


@dataclass(frozen=True, kw_only=True)
class Floor:
    name: Name
    aliases: Aliases = ()


@dataclass(frozen=True, kw_only=True)
class Area:
    name: Name
    aliases: Aliases = ()
    floor: Name | None = None


@dataclass(frozen=True, kw_only=True)
class Task:
    id: Name
    zone: Name
    task_type: Name = "routine"
    status: Name = "pending"
    robot: Name | None = None
    priority: int = 5


@dataclass(frozen=True, kw_only=True)
class Schedule:
    id: Name
    zone: Name
    time: Annotated[str, AfterValidator(_clock_time)]
    task_type: Name = "routine"
    weekdays: tuple[Annotated[int, Field(ge=1, le=7)], ...] = (1, 2, 3, 4, 5, 6, 7)
    enabled: bool = True


@dataclass(frozen=True, kw_only=True)
class Site:
    """What exists at one tenant's place. Make one with `from_dict` or `from_file`, which check it."""

    __pydantic_config__ = STRICT

    version: Literal[1] = 1
    tenant_id: Name | None = None
    """None serves whichever tenant asks."""
    timezone: Name = "Asia/Shanghai"
    robots: tuple[Robot, ...] = ()
    zones: tuple[Zone, ...] = ()
    tasks: tuple[Task, ...] = ()
    schedules: tuple[Schedule, ...] = ()
    floors: tuple[Floor, ...] = ()
    areas: tuple[Area, ...] = ()
    devices: tuple[Device, ...] = ()
    things: dict[Name, tuple[Thing, ...]] = field(default_factory=dict)
    """The named things of a pack's own domain, by kind."""

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "Site":
        return _checked(Document.of(dict(data) if isinstance(data, Mapping) else data, "site"))

    @classmethod
    def from_file(cls, path: str | PathLike[str]) -> "Site":
        return _checked(Document.read(Path(path)))

    @cached_property
    def tzinfo(self) -> ZoneInfo:
        return ZoneInfo(self.timezone)

    @cached_property
    def parts(self) -> frozenset[str]:
        """Which of robots, zones, areas, devices and the kinds under `things` it has. They switch domains on."""
        return frozenset(key for key in ("robots", "zones", "areas", "devices") if getattr(self, key)).union(
            self.things
        )

    @cached_property
    def by_id(self) -> Mapping[str, Thing]:
        groups = (self.robots, self.zones, self.devices, *self.things.values())
        return {thing.id: thing for group in groups for thing in group}


def read_sites(path: Path) -> list[Site]:
    """The site in a file, or those in a folder."""
    if not path.is_dir():
        return [Site.from_file(path)]
    files = sorted(f for f in path.iterdir() if f.suffix.lower() in (".yaml", ".yml", ".json") and f.name[0] != ".")
    if not files:
        raise FileError(f"{path}: holds no site. A site is a .yaml or .json file.")
    return [Site.from_file(file) for file in files]


def _checked(document: Document) -> Site:
    document.check_version("site", FORMAT_VERSION)
    if not document.data:
        raise document.error([], "the site is empty. List its robots and zones, or its areas and devices.")
    site = document.validate(Site)
    try:
        ZoneInfo(site.timezone)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise document.error(["timezone"], f"{site.timezone} is not a time zone. Write it as Asia/Shanghai.") from None
    named: list[Thing | Area | Floor] = [*site.by_id.values(), *site.areas, *site.floors]
    if sum(1 + len(thing.aliases) for thing in named) > SITE_NAMES:
        raise document.error([], f"the site has more names than the limit of {SITE_NAMES:,}. Split it.")
    typed = _joined_aliases(site) if document.text else ()  # a server's alias may well hold a comma
    for location, message in chain(_repeats(site), _taken_kinds(site), _loose_ends(site), typed):
        raise document.error(location, message)
    return site


_Problem = tuple[list[str | int], str]


def _repeats(site: Site) -> Iterator[_Problem]:
    ids: set[str] = set()
    groups: list[tuple[list[str], list[str], set[str]]] = [
        ([key], [thing.id for thing in getattr(site, key)], ids) for key in ("robots", "zones", "devices")
    ]
    groups += [(["things", kind], [thing.id for thing in things], ids) for kind, things in site.things.items()]
    groups += [([key], [item.id for item in getattr(site, key)], set()) for key in ("tasks", "schedules")]
    groups += [([key], [place.name for place in getattr(site, key)], set()) for key in ("areas", "floors")]
    for location, keys, seen in groups:
        for index, key in enumerate(keys):
            if key in seen:
                yield [*location, index], f"{key} is listed twice. Rename or remove one."
            seen.add(key)


def _taken_kinds(site: Site) -> Iterator[_Problem]:
    for kind in sorted(_BUILT_IN_KINDS.intersection(site.things)):
        yield ["things", kind], f"{kind} is a built-in kind of thing. Give yours another name, such as my_{kind}."


def _joined_aliases(site: Site) -> Iterator[_Problem]:
    """To YAML, [小白，大白] is one alias."""
    groups = [([key], getattr(site, key)) for key in ("robots", "zones", "devices", "areas", "floors")]
    for location, items in (*groups, *((["things", kind], things) for kind, things in site.things.items())):
        for index, item in enumerate(items):
            for alias in item.aliases:
                if len(parts := re.split(r"\s*[,，、;；]\s*", alias)) > 1:
                    yield (
                        [*location, index, "aliases"],
                        f"alias {alias} looks like several. Write [{', '.join(parts)}].",
                    )


def _loose_ends(site: Site) -> Iterator[_Problem]:
    for index, device in enumerate(site.devices):
        if "." not in device.id:
            yield ["devices", index], f"device id {device.id} has no domain. Write it as light.{device.id}."
    listed = {
        "area": {area.name for area in site.areas},
        "floor": {floor.name for floor in site.floors},
        "zone": {zone.id for zone in site.zones},
        "robot": {robot.id for robot in site.robots},
    }
    for key, link in [
        ("devices", "area"),
        ("areas", "floor"),
        ("tasks", "zone"),
        ("tasks", "robot"),
        ("schedules", "zone"),
    ]:
        for index, item in enumerate(getattr(site, key)):
            if (value := getattr(item, link)) is not None and value not in listed[link]:
                fix = did_you_mean(value, listed[link]) or f" Add it under {link}s."
                label = getattr(item, "name", None) or item.id
                yield [key, index, link], f"{key[:-1]} {label} has {link} {value}, which is not listed.{fix}"
                return
