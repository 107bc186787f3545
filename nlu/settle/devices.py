"""Which devices a reading is about."""

from dataclasses import replace

from nlu.lexicon.names import NOTHING, Ids, Names
from nlu.reading import Clause, Context, Mention, Reading
from nlu.result import Slots
from nlu.rules.mentions import is_mobile, located
from nlu.settle.found import Found, ambiguous, unknown_name, without
from nlu.tokens import DEVICE, PLACE
from nlu.verdict import Gap

TARGETS = "targets"


def mention_of(reading: Reading) -> Mention | None:
    """The devices as named, or as the rule implies them in the place that is named."""
    if reading.implied is None:
        return reading.clause.mention(DEVICE)
    if (place := reading.clause.mention(PLACE)) is None:
        return reading.implied
    return replace(reading.implied, said=place.said, areas=place.areas, floor=place.floor, unknown=place.unknown)


def find_devices(reading: Reading, mention: Mention | None, names: Names, context: Context) -> Found:
    if mention is None or mention.ids is None:
        return Found(reason="missing", gap=Gap(TARGETS))
    clause = reading.clause
    ids = NOTHING if mention.unknown else located(mention, mention.ids, names)
    together = mention.chosen
    if ids and not mention.chosen:
        ids, together = _narrowed(ids, mention, reading, names, context)
    ids = names.of_domains(ids, reading.domains)
    if not ids:
        return unknown_name(TARGETS, mention)
    if len(ids) > 1 and not together:
        # a device whose whole name is a kind word: 空调, beside 卧室空调
        named = ids & names.devices_called.get(mention.said, NOTHING) if mention.generic else NOTHING
        if len(named) != 1:
            return ambiguous(TARGETS, mention, ids, names)
        ids = named
    if is_mobile(mention, names) and any(each.kind == PLACE for each in clause.excluded):
        return Found(reason="unsupported")  # a vacuum cannot be told to leave a room out
    return without(ids, clause.excluded, names, TARGETS)


def _narrowed(ids: Ids, mention: Mention, reading: Reading, names: Names, context: Context) -> tuple[Ids, bool]:
    """The devices where the speaker means, and whether all of them are meant."""
    clause = reading.clause
    every = clause.has("all", "rest") or (mention.generic and clause.has("except"))
    if clause.has("here") and not mention.placed and context.area:
        ids, placed = ids & names.devices_in([context.area]) or (ids if len(ids) == 1 else NOTHING), True
    elif clause.has("other_rooms") and context.area and not clause.excluded:
        ids, placed = ids - names.devices_in([context.area]), True
    elif every or _says_where(mention, clause):
        placed = True
    else:
        ids, placed = _nearby(ids, mention, reading, names, context)
    if ids is not mention.best and (mention.generic or not every):
        ids = names.of_domains(ids & mention.best, reading.domains) or ids
    plural = clause.has("survey") or (mention.plural and not clause.has("unit"))
    return ids, every or clause.has("each") or (placed and plural)


def _says_where(mention: Mention, clause: Clause) -> bool:
    """卫生间 does not, where there are two; 哪些灯 does, as it means everywhere."""
    if mention.areas is not None and len(mention.areas) > 1:
        return clause.has("each")
    return mention.placed or (clause.has("survey") and mention.generic and mention.near is None)


def _nearby(ids: Ids, mention: Mention, reading: Reading, names: Names, context: Context) -> tuple[Ids, bool]:
    """The room just spoken of, then the one that the microphone is in. For 都, that one must have several."""
    microphone = [context.area] if context.area else None
    for areas, fewest in [(mention.near, 1), (microphone, 2 if reading.clause.has("each") else 1)]:
        if areas and len(here := names.of_domains(ids & names.devices_in(areas), reading.domains)) >= fewest:
            return here, True
    return ids, False


def describe(mention: Mention, ids: Ids, names: Names) -> Slots:
    """Home Assistant's slots for a target: name, area, floor, domain and device_class."""
    ids = ids or mention.best
    device = names.devices.get(next(iter(ids))) if len(ids) == 1 else None
    slots = {"name": None, "area": min(mention.areas or [""]), "floor": names.floor_names.get(mention.floor or "")}
    if device is not None:
        named = not mention.unknown and (not mention.generic or device.name in mention.said)
        slots["name"] = device.name if named else None
        slots["area"] = slots["area"] or (device.area if device.area and device.area in mention.said else None)
    if device is not None and not mention.generic:
        slots["domain"], slots["device_class"] = device.domain, device.device_class
    elif mention.domains:
        present = (domain for domain in mention.domains if not ids.isdisjoint(names.of_domain.get(domain, ())))
        slots["domain"], slots["device_class"] = next(present, mention.domains[0]), mention.device_class
    return {slot: value for slot, value in slots.items() if value}
