"""Gathers names into mentions: 客厅和主卧的窗帘 is two, 三楼的走廊 one."""

from dataclasses import replace

from nlu.lexicon.names import NOTHING, Name, Names
from nlu.reading import Mention
from nlu.text.normalise import Text
from nlu.tokens import AREA, BUILDING, DEVICE, DEVICE_ROLES, FLOOR, PLACE, QUALIFIER, Token

PLACES = frozenset({AREA, FLOOR, BUILDING, PLACE, QUALIFIER})
_PLACED_KINDS = (DEVICE, "zone", PLACE)
_MOST_SCANNED = 300


class Mentions:
    """Takes a clause's tokens in order."""

    def __init__(self, names: Names, text: Text, several: bool = False) -> None:
        """`several` is for a clause with 都, in which names that follow each other may be a list."""
        self._names, self._text, self._several = names, text, several
        self._found: list[Mention] = []
        self._open: Mention | None = None
        self._start = self._end = 0
        self._qualifier = ""
        self._paused = self._strayed = False
        self.unlinked = False
        """Two things of a kind with other words between them and no 和: they may be no list."""
        self._last_name: Name | None = None

    @property
    def are_any(self) -> bool:
        return bool(self._found)

    def close(self) -> None:
        """At 和: what follows is another mention."""
        self._open, self._qualifier, self._strayed = None, "", False

    def pause(self) -> None:
        """At a comma or a verb: what follows completes the mention if it fits, and else is another."""
        self._paused = True

    def stray(self) -> None:
        """At a word that a list would not hold."""
        self._strayed = bool(self._found)

    def add(self, token: Token) -> None:
        kind = DEVICE if token.role in DEVICE_ROLES else token.role
        if self._open is None or not self._continues(self._open, kind, token):
            self.unlinked |= self._strayed and any(mention.kind == kind for mention in self._found)
            self._open, self._start, self._qualifier, self._last_name = Mention(), token.start, "", None
            self._found.append(self._open)
        mention = self._open
        if kind in PLACES:
            self._place(mention, token)
        else:
            self._name(mention, kind, self._as_name(kind, token))
        start = token.start if self._paused else self._start
        mention.said = (mention.said if self._paused else "") + self._text.said(start, token.end)
        self._start, self._end, self._paused = start, token.end, False

    def _as_name(self, kind: str, token: Token) -> Name | None:
        """A pattern may have made a number into a thing, or a numbered thing into one of another kind."""
        value = token.value
        number = value.number if isinstance(value, Name) else value
        if kind == "task" and isinstance(value, Name) and not value.ids.isdisjoint(self._names.of_kind["robot"]):
            value, number = None, next(iter(self._names.spellings.numbers_in(token.text)), None)
        if type(number) is int:
            return self._names.by_number(kind, number)
        return value if isinstance(value, Name) else None

    def _continues(self, mention: Mention, kind: str, token: Token) -> bool:
        if kind == AREA:
            return mention.areas is None and mention.kind in (PLACE, DEVICE) and not is_mobile(mention, self._names)
        if kind in (FLOOR, BUILDING):
            return getattr(mention, kind) is None and mention.areas is None and mention.kind == PLACE
        if kind in (PLACE, QUALIFIER):
            return mention.kind == PLACE or (mention.kind == DEVICE and not mention.placed)
        if mention.kind == PLACE:
            return (kind in _PLACED_KINDS and not self._goes_there(token)) or mention.unknown
        name, last = token.value, self._last_name
        if mention.number is not None and token.start == self._end and self._takes_number(name, kind != mention.kind):
            return True
        if mention.kind != kind or not isinstance(name, Name) or last is None or mention.ids is None:
            return mention.kind == kind and not self._paused
        if not mention.ids.isdisjoint(name.ids) or (name.word and (name.word.vague or kind != DEVICE)):
            return True
        # 1号2号 is a list, while 空调插座 is one thing that the site lacks
        listed = (last.whole or last.number is not None) and (name.whole or name.number is not None)
        if self._several and kind == DEVICE and not (listed or self._paused or last.lead):
            listed = self.unlinked = True  # 电视音箱都关了
        return not (listed or self._paused or (kind != DEVICE and not last.lead and not last.word))

    def _goes_there(self, token: Token) -> bool:
        """厨房的扫地机 is in the kitchen, but in 厨房脏了，叫扫地机去扫 it is to go there."""
        name = token.value
        apart = isinstance(name, Name) and token.start > self._end + 1
        return apart and is_mobile(Mention(best=name.best), self._names)

    def _takes_number(self, name: object, other_kind: bool) -> bool:
        """5号任务 and 8号站台 are each one thing, but 5号大堂 is a robot and a zone."""
        if not isinstance(name, Name):
            return False
        numbered = name.number is None and len(name.best) > 1 and name.ids <= self._names.with_number
        return name.word is not None or (other_kind and numbered)

    def _place(self, mention: Mention, token: Token) -> None:
        if token.role == AREA:
            mention.areas = token.value.best
        elif token.role in (FLOOR, BUILDING):
            setattr(mention, token.role, token.value)
        else:
            mention.unknown, self._qualifier = True, self._qualifier + token.text

    def _name(self, mention: Mention, kind: str, name: Name | None) -> None:
        if mention.number is not None and kind != mention.kind:  # 1号灯 is no robot
            mention.ids = mention.best = self._names.numbered.get((kind, mention.number), NOTHING)
        first, mention.kind, self._last_name = mention.ids is None, kind, name
        if name is None:
            mention.ids, mention.unknown = NOTHING, True
        elif first or mention.ids is None:
            mention.ids, mention.best, mention.number = name.ids, name.best, name.number
            mention.generic, mention.plural = name.word is not None, bool(name.word and name.word.plural)
            self._qualify(mention, name)
        elif (both := mention.ids & name.ids) or not (name.word and (name.word.vague or kind != DEVICE)):
            mention.ids, mention.best = both, (mention.best & name.best) or both
            mention.generic = mention.generic and name.word is not None
            mention.plural, mention.unknown = mention.generic and mention.plural, mention.unknown or not both
        if name and name.word and name.word.domains and not (name.word.vague and mention.domains):
            mention.domains = name.word.domains
            mention.device_class = name.word.classes[0] if name.word.classes else None

    def _qualify(self, mention: Mention, name: Name) -> None:
        """A qualifier is known after all if it is in a name: 柜式 in 格力柜式空调."""
        if self._qualifier and len(name.ids) <= _MOST_SCANNED:
            key, things = self._names.spellings.key, self._names.site.by_id
            part = key(self._qualifier)
            if fitting := frozenset(id_ for id_ in name.ids if id_ in things and part in key(things[id_].name)):
                mention.ids = mention.best = fitting
                mention.unknown = mention.generic = mention.plural = False

    def finish(self) -> list[Mention]:
        """Shares what was said once: the name in 客厅和主卧的窗帘, the room in 客厅的灯和空调."""
        found = self._found
        if len(found) < 2:
            return found
        rooms, in_each_room = [each for each in found if each.kind == PLACE], []
        for index, mention in enumerate(found):
            if mention.kind == PLACE:
                found[index] = self._with_shared_name(index)
            elif index and not mention.placed and found[index - 1].kind == mention.kind:
                mention.near = areas_of(found[index - 1], self._names)
                if mention.generic and mention.near and found[index - 1].placed:  # 客厅和主卧的灯和空调
                    in_each_room += [moved(mention, room, self._names) for room in rooms]
        found += [each for each in in_each_room if located(each, each.ids or NOTHING, self._names)]
        unique = {(each.kind, each.ids, each.areas, each.floor, each.building): each for each in reversed(found)}
        return [*reversed(unique.values())]

    def _with_shared_name(self, index: int) -> Mention:
        """A place alone takes the next name in the list, or else the one before."""
        place, later, earlier = self._found[index], self._found[index + 1 :], self._found[:index]
        named = next((each for each in (*later, *reversed(earlier)) if each.kind in (DEVICE, "zone")), None)
        if named is None or is_mobile(named, self._names):
            return place
        shares = named.placed or named.kind == DEVICE or named in later
        return moved(named, place, self._names) if shares else place


def is_mobile(mention: Mention, names: Names) -> bool:
    """After a vacuum, a room is where it is to go and not where it is."""
    domain = min(mention.best).partition(".")[0] if len(mention.best) == 1 else next(iter(mention.domains), "")
    return domain in names.spellings.vocabulary.lists["mobile_domains"]


def moved(named: Mention, place: Mention, names: Names) -> Mention:
    """The same kind of thing in another place."""
    ids = named.family or named.ids or NOTHING
    mention = replace(named, ids=ids, near=None, said=place.said, unknown=place.unknown, chosen=False)
    mention.areas, mention.floor, mention.building = place.areas, place.floor, place.building
    may_widen = not named.generic and (len(ids) == 1 or not named.family or named.plural)
    if ids and may_widen and not located(mention, ids, names):
        mention.ids = mention.best = names.alike(min(ids))
        mention.plural = named.kind == DEVICE
    return mention


def located(mention: Mention, ids: frozenset[str], names: Names) -> frozenset[str]:
    """Those of the ids that are where the mention says."""
    if mention.kind == "zone":
        if mention.building is not None:
            ids &= names.zones_in.get(mention.building, NOTHING)
        return ids if mention.floor is None else ids & names.zones_on.get(mention.floor, NOTHING)
    areas = mention.areas
    if mention.floor is not None:
        on_floor = names.areas_on.get(mention.floor, NOTHING)
        areas = on_floor if areas is None else (areas & on_floor if names.areas_on else areas)
    return ids if areas is None else ids & names.devices_in(areas)


def areas_of(mention: Mention, names: Names) -> frozenset[str] | None:
    """The room that a mention says, or that the one device it names is in."""
    if mention.areas is None and len(mention.best) == 1 and not mention.generic:
        device = names.devices.get(min(mention.best))
        return frozenset([device.area]) if device and device.area else None
    return mention.areas or mention.near
