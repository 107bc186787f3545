"""Which robots, zones, tasks or things of a pack's own a reading is about."""

from dataclasses import replace

from nlu.lexicon.names import NOTHING, Names
from nlu.pack import IntentSpec
from nlu.reading import Clause, Mention, Reading
from nlu.result import Slots
from nlu.rules.mentions import located
from nlu.settle.found import Found, ambiguous, unknown_name, without
from nlu.tokens import PLACE

_EVERY = ("all", "each", "rest")
_JUST_ONE = ("that", "it", "one", "ordinal", "other")
_FILTERS = frozenset({"floor", "status", "date"})


def find_things(
    reading: Reading, intent: IntentSpec, kinds: dict[str, str], slots: Slots, names: Names
) -> dict[str, Found]:
    """By slot, for each slot's kind that the reading names. Where it means them all, `scope` goes into the slots."""
    place = reading.clause.mention(PLACE)
    if place is not None and "floor" in intent.slots and isinstance(place.floor, int):
        slots["floor"] = place.floor
    if place is not None and "building" in intent.slots and place.building and len(names.zones_in) > 1:
        slots["building"] = place.building
    found = {slot: each for slot, kind in kinds.items() if (each := _find(reading, intent, slot, kind, names))}
    scope, excluded = intent.scope_of, reading.clause.excluded
    in_its_place = [slot for required in intent.required if "scope" in required for slot in required.split("|")]
    if scope is None or not found.keys().isdisjoint(in_its_place) or not _means_all(reading, scope, slots):
        return found
    slot = next(slot for slot, kind in kinds.items() if kind == scope)
    if not excluded:
        slots["scope"] = "all"
    elif all(each.kind == scope or each.unknown for each in excluded) and _FILTERS.isdisjoint(slots):
        found[slot] = without(names.of_kind[scope], excluded, names, slot)
    else:
        found[slot] = Found(reason="not_understood")  # only the live state could say which are left
    return found


def _find(reading: Reading, intent: IntentSpec, slot: str, kind: str, names: Names) -> Found | None:
    if kind in reading.ignores:
        return None
    clause = reading.clause
    mention = clause.mention(kind)
    if kind == "zone" and (mention is None or mention.generic):
        mention = _as_zones(mention or clause.mention(PLACE), intent, clause, names)
    if mention is None or mention.ids is None or (mention.generic and not mention.unknown):
        return None
    ids = located(mention, mention.ids, names) if kind == "zone" else mention.ids
    if mention.unknown or not ids:
        return unknown_name(slot, mention)
    if not (mention.chosen or clause.has(*_EVERY)):
        ids = ids & mention.best or ids
        if len(ids) > 1 and not clause.has("except"):
            return ambiguous(slot, mention, ids, names)
    excluded = [each for each in clause.excluded if each.kind in (kind, PLACE)]
    if mention.chosen and len(ids) > 1 and len(excluded) < len(clause.excluded):
        return Found(reason="not_understood")  # 除了食堂的, of a list of tasks
    return without(ids, excluded, names, slot)


def _as_zones(place: Mention | None, intent: IntentSpec, clause: Clause, names: Names) -> Mention | None:
    """A floor or a building stands for its zones, unless it narrows the others: 三楼的机器人, but 让5号去三楼."""
    if place is None or not (place.unknown or place.placed or clause.has(*_EVERY)):
        return None
    names_one = any(each.kind == intent.scope_of and not each.generic for each in clause.mentions)
    sent = names_one and clause.has("go", "clean")
    narrows = intent.scope_of is not None and "floor" in intent.slots and not sent
    if not place.unknown and (intent.reads or narrows):
        return None
    return replace(place, kind="zone", ids=names.of_kind["zone"], best=NOTHING, generic=False)


def _means_all(reading: Reading, kind: str, slots: Slots) -> bool:
    """所有机器人, or 三楼的机器人; but not 大堂的机器人, which `scope` has no way to narrow."""
    clause, dropped = reading.clause, reading.ignores - {PLACE}
    if any(each.unknown or each.building or (each.kind in dropped and not each.generic) for each in clause.mentions):
        return False
    filtered = not _FILTERS.isdisjoint(slots) and kind in clause.kinds and not clause.has(*_JUST_ONE)
    return filtered or clause.has(*_EVERY, "except")
