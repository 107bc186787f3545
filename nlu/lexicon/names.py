"""An index of one site's names, with the short forms that people make of them."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date
from typing import TypeVar

from nlu.lexicon.spellings import Spellings
from nlu.site import Device, Site, Thing
from nlu.slots.files import Kind
from nlu.tokens import AREA, BUILDING, DEVICE, FLOOR, ROLE_OF_DOMAIN, SCENE, Sense

Ids = frozenset[str]
K = TypeVar("K")
NOTHING: Ids = frozenset()

_MODEL_NUMBER = re.compile(r"[A-Za-z]\d")
# When one stretch of text could be several things, the lower rank wins.
_WHOLE, _TAIL, _SYNONYM, _LEAD = range(4)


@dataclass(frozen=True, slots=True)
class Name:
    """What a word may mean on a site. An area's id is its name."""

    ids: Ids
    best: Ids = NOTHING
    """Those that it suits best: a whole name goes ahead of a short form, and that ahead of a synonym."""
    word: Kind | None = None
    """Set for a kind word: 灯, 机器人."""
    whole: bool = False
    lead: bool = False
    """It only begins names: 格力, 员工."""
    number: int | None = None
    """Set where the thing was called by number: 3号."""
    also: Sense | None = None
    """What it is in the other domain, on a site with a fleet and a home."""


class Names:
    def __init__(self, site: Site, spellings: Spellings) -> None:
        self.site, self.spellings = site, spellings
        self.things: dict[str, list[Thing]] = {"robot": [*site.robots], "zone": [*site.zones], DEVICE: [*site.devices]}
        self.things |= {kind: [*things] for kind, things in site.things.items()}
        self.devices = {device.id: device for device in site.devices}
        plain = spellings.vocabulary.normalise.key
        self.spoken = {
            each.id: (plain(each.name), plain(",".join((each.name, *each.aliases)))) for each in site.devices
        }
        """Each device's name, and all its names together, as the pack would spell them."""
        self.of_kind = {kind: frozenset(thing.id for thing in things) for kind, things in self.things.items()}
        self.of_kind["task"] = frozenset(task.id for task in site.tasks)
        ids = [*site.by_id, *(task.id for task in site.tasks), *(area.name for area in site.areas)]
        self._order = {id_: position for position, id_ in enumerate(ids)}
        self.of_domain = _grouped((device.domain, device.id) for device in site.devices)
        self.devices_called = _grouped((d.name, d.id) for d in site.devices if spellings.key(d.name) in spellings.words)
        self.in_area = _grouped(self._placed())
        self.floor_names = {self._level(floor.name, floor.aliases): floor.name for floor in site.floors}
        levels = {name: level for level, name in self.floor_names.items()}
        self.areas_on = _grouped((levels[area.floor], area.name) for area in site.areas if area.floor)
        self.zones_on: dict[int | str | None, Ids] = _grouped(
            (z.floor if z.floor is not None else self._floor_in(z.name)[0], z.id) for z in site.zones
        )
        self.zones_in = _grouped((zone.building, zone.id) for zone in site.zones if zone.building)
        self.numbered = _grouped(self._numbers())
        self.with_number = NOTHING.union(*self.numbered.values())
        self._narrowest: dict[str, Ids] = {}
        self.kind_words: dict[str, Name] = {}
        """What each covers, even where a thing has it for its own name."""

        self.senses = self._index()
        """By spelling: a kind of thing as the role, and a `Name` as the value."""
        self.lengths = spellings.lengths(self.senses)

    def in_order(self, ids: Collection[str]) -> list[str]:
        if len(ids) < 2:
            return [*ids]
        return sorted(ids, key=lambda id_: self._order.get(id_, len(self._order)))

    def by_number(self, kind: str, number: int) -> Name:
        ids = self.numbered.get((kind, number), NOTHING)
        if len(ids) > 1 and kind != "task":  # 1号 is 1号洗地机 before it is 普渡CC1
            ids = frozenset(id_ for id_ in ids if not _MODEL_NUMBER.search(self.site.by_id[id_].name)) or ids
        return Name(ids, ids, number=number)

    def area_called(self, name: str) -> str:
        """The site's name for an area that a host may give by an alias."""
        sense = None if name in self.in_area else self.senses.get(self.spellings.key(name))
        return min(sense.value.best) if sense and sense.role == AREA and len(sense.value.best) == 1 else name

    def devices_in(self, areas: Collection[str]) -> Ids:
        if len(areas) == 1:
            return self.in_area.get(next(iter(areas)), NOTHING)
        return NOTHING.union(*(self.in_area.get(area, NOTHING) for area in areas))

    def of_domains(self, ids: Ids, domains: Collection[str]) -> Ids:
        return frozenset([id_ for id_ in ids if id_ in self.devices and self.devices[id_].domain in domains])

    def alike(self, id_: str) -> Ids:
        """What goes by the same word elsewhere: all lights for 厨房灯, all corridors for 二楼走廊."""
        if id_ in self.devices:
            return self._narrowest.get(id_) or self.of_domain[self.devices[id_].domain]
        thing = self.site.by_id.get(id_)
        sense = self.senses.get(self.spellings.key(self._floor_in(thing.name)[1])) if thing else None
        return sense.value.ids if sense and isinstance(sense.value, Name) else frozenset([id_])

    def _placed(self) -> Iterator[tuple[str, str]]:
        areas = {area.name for area in self.site.areas}
        for device in self.site.devices:
            starts = (device.name[:end] for end in range(len(device.name) - 1, 1, -1))
            if area := device.area or next((start for start in starts if start in areas), None):
                yield area, device.id

    def _level(self, name: str, aliases: Iterable[str]) -> int | str:
        """A home's floor is known by its number, where it has one, so that 一楼 is 1F too."""
        for spoken in (name, *aliases, f"{name}f"):
            level, rest = self._floor_in(spoken)
            if level is not None and not rest:
                return level
        return name

    def _floor_in(self, name: str) -> tuple[int | None, str]:
        """三楼走廊 is floor 3, and 走廊."""
        vocabulary = self.spellings.vocabulary
        plain = vocabulary.normalise.key(name)
        for start, end, sense in vocabulary.values.find(plain[:4], date.max):
            if start == 0 and sense.role == FLOOR:
                return sense.value, plain[end:].lstrip("-")
        return None, plain

    def _numbers(self) -> Iterator[tuple[tuple[str, int], str]]:
        for task in self.site.tasks:
            if (number := number_in_id(task.id)) is not None:
                yield ("task", number), task.id
        for kind, things in self.things.items():
            for thing in things:
                for name in (thing.name, *thing.aliases):
                    spoken = self._floor_in(name)[1] if kind == "zone" else name
                    if numbers := self.spellings.numbers_in(spoken):
                        yield (kind, numbers[-1]), thing.id

    def _entries(self) -> Iterator[tuple[str, str, str, int]]:
        """Spelling, kind, id and rank."""
        site, spellings = self.site, self.spellings
        for area in site.areas:
            yield from self._forms(AREA, area.name, (area.name, *area.aliases), "")
        for kind, things in self.things.items():
            for thing in things:
                place = getattr(thing, "area", None) or getattr(thing, "building", None) or ""
                yield from self._forms(kind, thing.id, (thing.name, *thing.aliases), spellings.key(place))
                yield spellings.key(thing.id), kind, thing.id, _WHOLE
        for task in site.tasks:
            yield spellings.key(task.id), "task", task.id, _WHOLE

    def _forms(self, kind: str, id_: str, names: Iterable[str], place: str) -> Iterator[tuple[str, str, str, int]]:
        spellings = self.spellings
        for name in names:
            key = spellings.key(name)
            base = key.removeprefix(place).lstrip("-") or key
            if kind in ("zone", AREA):
                base = spellings.key(self._floor_in(base)[1]) or base
            for spelling in spellings.variants(key):
                yield spelling, kind, id_, _WHOLE
            if _role_of(kind, [id_]) == SCENE:  # their names are often commands: 关闭所有灯
                yield from ((short, kind, id_, _TAIL) for short in spellings.scene_forms(key))
                continue
            yield from ((word, kind, id_, _LEAD) for word in spellings.latin_words(name))
            others = spellings.room_forms(key) if kind == AREA else spellings.heads(base)
            yield from ((word, kind, id_, _TAIL) for word in others)
            for spelling in spellings.variants(base):
                leads, tails = spellings.parts(spelling)
                yield from ((tail, kind, id_, _TAIL) for tail in tails)
                yield from ((lead, kind, id_, _LEAD) for lead in leads if kind != AREA)
                for tail in tails:
                    yield from ((other, kind, id_, _SYNONYM) for other in spellings.synonyms(tail))

    def _index(self) -> dict[str, Sense]:
        found: dict[str, list[tuple[int, str, str]]] = defaultdict(list)
        for spelling, kind, id_, rank in self._entries():
            found[spelling].append((rank, kind, id_))
        singles: dict[tuple[int, str, str], Sense] = {}  # most spellings mean one thing, and can share one object
        senses = {}
        for spelling, entries in found.items():
            if len(entries) > 1:
                senses[spelling] = _sense(entries)
            else:
                senses[spelling] = singles.get(entries[0]) or singles.setdefault(entries[0], _sense(entries))
        self._add_kind_words(senses, found)
        for floor in self.site.floors:
            level = self._level(floor.name, floor.aliases)
            senses |= {self.spellings.key(name): Sense(FLOOR, level) for name in (floor.name, *floor.aliases)}
        for building in self.zones_in:
            senses |= dict.fromkeys(self.spellings.building_forms(building), Sense(BUILDING, building))
            stem = senses.get(key := self.spellings.key(building)[:-1])
            if stem and stem.role == "robot" and not stem.value.whole:  # 住院 for 住院楼, and not for 高仙（住院）
                senses[key] = Sense(BUILDING, building)
        called = (name for things in self.things.values() for each in things for name in (each.name, *each.aliases))
        nicknames = {self.spellings.key(name) for name in called if len(name) == 2 and name.isalpha()}  # 六六
        return {key: sense for key, sense in senses.items() if self.spellings.is_sayable(key) or key in nicknames}

    def _add_kind_words(self, senses: dict[str, Sense], found: dict[str, list[tuple[int, str, str]]]) -> None:
        present = {kind for kind, things in self.things.items() if things}
        present |= {DEVICE} if self.site.areas else set()
        present |= {"robot", "zone", "task"} if present & {"robot", "zone"} else set()
        for word, spellings in self.spellings.kind_words:
            if word.kind not in present:
                continue
            ids, best = self._covered(word) if word.kind == DEVICE else (self.of_kind[word.kind],) * 2
            if word.plural and not word.vague:
                self._narrowest |= {id_: best for id_ in best if id_ not in self._narrowest}
            sense = Sense(_role_of(word.kind, word.domains), Name(ids, best, word))
            for spelling in self.kind_words.keys() & spellings if word.vague else ():
                first = senses[spelling]
                senses[spelling] = first._replace(value=replace(first.value, also=sense))
            for spelling in set(spellings).difference(self.kind_words):
                self.kind_words[spelling] = sense.value
                named = {(kind, id_) for rank, kind, id_ in found.get(spelling, ()) if rank == _WHOLE}
                # a thing's own name goes first, unless it is one of several that the word means together
                if all(word.plural and kind == word.kind and id_ in ids for kind, id_ in named):
                    senses[spelling] = sense

    def _covered(self, word: Kind) -> tuple[Ids, Ids]:
        """All the devices that a kind word covers, and those that it suits best."""
        ids, last_resorts = set(), set()
        domains = (*word.domains, "switch") if word.ending else word.domains
        for id_ in NOTHING.union(*(self.of_domain.get(domain, ()) for domain in domains)):
            name, names = self.spoken[id_]
            if _covers(word, self.devices[id_], name, names):
                ids.add(id_)
                if word.last_resort and any(part in name for part in word.last_resort):
                    last_resorts.add(id_)
        covered = frozenset(ids)
        return covered, covered - last_resorts if last_resorts else covered


def domains_of(device_ids: Iterable[str]) -> set[str]:
    return {id_.partition(".")[0] for id_ in device_ids}


def number_in_id(id_: str) -> int | None:
    match = re.fullmatch(r"\D*(\d{1,9})", id_)
    return int(match[1]) if match else None


def _covers(word: Kind, device: Device, name: str, names: str) -> bool:
    if device.domain not in word.domains:
        return name.endswith(word.ending)
    if not (word.unless or word.classes or word.called):
        return True
    if device.device_class in word.unless or any(part in name for part in word.unless):
        return False
    if device.device_class in word.classes or any(part in names for part in word.called):
        return True
    return not (word.classes or word.called)


def _sense(entries: list[tuple[int, str, str]]) -> Sense:
    """One spelling's meaning: the best-ranked kind of thing. A room goes ahead of a device of the same rank."""
    if any(kind == "zone" for _, kind, _ in entries):  # 急诊 is a place, though a robot is called 急诊小蓝
        entries = [entry for entry in entries if entry[1] != "robot" or entry[0] == _WHOLE]
    rank, kind, _ = min(entries, key=lambda entry: (entry[0], entry[1] == DEVICE))
    own = [(each, id_) for each, other, id_ in entries if other == kind and (each < _LEAD or rank == _LEAD)]
    ids = frozenset(id_ for _, id_ in own)
    best = frozenset(id_ for each, id_ in own if each == rank)
    name = Name(ids, ids if best == ids else best, whole=rank == _WHOLE, lead=rank == _LEAD)
    twin = {AREA: "zone", "zone": AREA}.get(kind)
    if others := [entry for entry in entries if entry[1] == twin]:
        name = replace(name, also=_sense(others))
    return Sense(_role_of(kind, ids), name)


def _role_of(kind: str, ids_or_domains: Iterable[str]) -> str:
    """The kind, unless all are devices of a domain that has a role of its own."""
    roles = {ROLE_OF_DOMAIN.get(each.partition(".")[0], kind) for each in ids_or_domains if kind == DEVICE}
    return roles.pop() if len(roles) == 1 else kind


def _grouped(pairs: Iterable[tuple[K, str]]) -> dict[K, Ids]:
    groups = defaultdict(list)
    for key, id_ in pairs:
        groups[key].append(id_)
    return {key: frozenset(ids) for key, ids in groups.items()}
