"""Which robots, zones, tasks or things of a pack's own a reading is about."""

from dataclasses import replace

from nlu.lexicon.names import NOTHING, Names
from nlu.pack import IntentSpec
from nlu.reading import Mention, Reading
from nlu.rules.mentions import located
from nlu.settle.devices import Found, without
from nlu.tokens import PLACE
from nlu.verdict import Gap

_EVERY = frozenset({"all", "each", "rest"})
_JUST_ONE = frozenset({"that", "it", "one", "ordinal", "other"})
_FILTERS = frozenset({"floor", "status", "date"})


def find_things(reading: Reading, spec: IntentSpec, slot: str, kind: str, names: Names) -> Found | None:
    """None when the reading names no thing of the kind."""
    clause = reading.clause
    mention = None if kind in reading.ignores else clause.mention(kind)
    every = not _EVERY.isdisjoint(clause.roles)
    if kind == "zone" and kind not in reading.ignores and (mention is None or mention.generic):
        mention = _zones_of(mention or clause.mention(PLACE), spec, every, names)
    if mention is None or mention.ids is None or (mention.generic and not mention.unknown):
        return None
    ids = located(mention, mention.ids, names) if kind == "zone" else mention.ids
    if mention.unknown or not ids:
        return Found(reason="unknown_name", gap=Gap(slot, mention.said))
    every = every or mention.chosen
    if not every:
        ids = ids & mention.best or ids
    if len(ids) > 1 and not every and "except" not in clause.roles:
        return Found(ids, "ambiguous", Gap(slot, mention.said, tuple(names.in_order(ids))))
    return without(ids, [each for each in clause.excluded if each.kind in (kind, PLACE)], names, slot)


def _zones_of(place: Mention | None, spec: IntentSpec, every: bool, names: Names) -> Mention | None:
    """A floor or a building stands for its zones where the intent has no slot for it."""
    if place is None or not (place.unknown or place.placed or every):
        return None
    if not place.unknown and ((spec.scope_of and "floor" in spec.slots) or spec.reads):
        return None
    return replace(place, kind="zone", ids=names.of_kind["zone"], best=NOTHING, generic=False)


def means_all(reading: Reading, kind: str) -> bool:
    """所有机器人, or 三楼的机器人; but not 大堂的机器人, which `scope` has no way to narrow."""
    clause = reading.clause
    if any(
        each.unknown or each.building or (each.kind in reading.ignores - {PLACE} and not each.generic)
        for each in clause.mentions
    ):
        return False
    if not _EVERY.isdisjoint(clause.roles) or "except" in clause.roles:
        return True
    filtered = not _FILTERS.isdisjoint(reading.slots)
    return filtered and clause.mention(kind) is not None and _JUST_ONE.isdisjoint(clause.roles)
