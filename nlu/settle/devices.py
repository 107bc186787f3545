"""Which devices a reading is about."""

from dataclasses import dataclass, replace

from nlu.lexicon.names import NOTHING, Ids, Names
from nlu.reading import Context, Mention, Reading
from nlu.result import Slots
from nlu.rules.mentions import located
from nlu.tokens import DEVICE, PLACE
from nlu.verdict import Gap, Reason

TARGETS = "targets"
_ALL, _EACH, _REST, _SURVEY, _HERE, _UNIT = "all", "each", "rest", "survey", "here", "unit"


@dataclass(slots=True)
class Found:
    ids: Ids = NOTHING
    reason: Reason | None = None
    gap: Gap | None = None


def mention_of(reading: Reading) -> Mention | None:
    """The devices as named, or as the rule implies them in the place that is named."""
    named, place = reading.clause.mention(DEVICE), reading.clause.mention(PLACE)
    if named is not None or reading.implied is None:
        return named
    if place is None:
        return reading.implied
    return replace(reading.implied, said=place.said, areas=place.areas, floor=place.floor, unknown=place.unknown)


def find_devices(reading: Reading, mention: Mention | None, names: Names, context: Context) -> Found:
    if mention is None or mention.ids is None:
        return Found(reason="missing", gap=Gap(TARGETS))
    ids = _of_domains(located(mention, mention.ids, names), reading.domains, names)
    if mention.unknown or not ids:
        return Found(reason="unknown_name", gap=Gap(TARGETS, mention.said))
    if mention.chosen:
        return without(ids, reading.clause.excluded, names, TARGETS)
    roles = reading.clause.roles
    every = _ALL in roles or _REST in roles or bool(reading.clause.excluded and mention.generic and "except" in roles)
    if _HERE in roles and not mention.placed and context.area:
        ids, placed = ids & names.devices_in([context.area]) or (ids if len(ids) == 1 else NOTHING), True
    elif (
        mention.areas and len(mention.areas) > 1 and not every and _EACH not in roles
    ):  # 卫生间, of which there are two
        ids, placed = _nearby(ids, mention, names, context, each=False)
    elif mention.placed or every or (_SURVEY in roles and mention.generic and mention.near is None):
        placed = True
    else:
        ids, placed = _nearby(ids, mention, names, context, _EACH in roles)
    if mention.generic or not every:
        ids = ids & mention.best or ids
    if not ids:
        return Found(reason="unknown_name", gap=Gap(TARGETS, mention.said))
    if len(ids) > 1 and not (
        every or _EACH in roles or (placed and ((mention.plural and _UNIT not in roles) or _SURVEY in roles))
    ):
        named = [id_ for id_ in ids if names.devices[id_].name == mention.said] if mention.generic else []
        if len(named) == 1:  # 空调, beside 卧室空调
            return without(frozenset(named), reading.clause.excluded, names, TARGETS)
        return Found(ids, "ambiguous", Gap(TARGETS, mention.said, tuple(names.in_order(ids))))
    return without(ids, reading.clause.excluded, names, TARGETS)


def _nearby(ids: Ids, mention: Mention, names: Names, context: Context, each: bool) -> tuple[Ids, bool]:
    """With no room said: the room just spoken of, then the one that the microphone is in."""
    for areas in (mention.near, context.area and [context.area]):
        if areas and len(here := ids & names.devices_in(areas)) > each:
            return here, True
    return ids, False


def _of_domains(ids: Ids, domains: tuple[str, ...], names: Names) -> Ids:
    devices = names.devices
    return frozenset([id_ for id_ in ids if id_ in devices and devices[id_].domain in domains])


def without(ids: Ids, excluded: list[Mention], names: Names, slot: str) -> Found:
    """An exception that cannot be found is asked about: passing over it would act on the very thing."""
    for mention in excluded:
        if mention.kind == PLACE and slot != TARGETS:
            mention = replace(mention, kind="zone")
        left_out = located(mention, ids if mention.ids is None else mention.ids, names)
        if mention.unknown or (mention.ids is not None and not left_out):
            return Found(reason="unknown_name", gap=Gap(slot, mention.said))
        ids -= left_out
    return Found(ids) if ids else Found(reason="withdrawn")


def describe(mention: Mention, ids: Ids, names: Names) -> Slots:
    """Home Assistant's slots for a target: name, area, floor, domain and device_class."""
    slots: Slots = {}
    ids = ids or mention.best
    device = names.devices.get(min(ids)) if len(ids) == 1 else None
    if device is not None and not mention.unknown and (not mention.generic or device.name in mention.said):
        slots["name"] = device.name
    if mention.areas:
        slots["area"] = min(mention.areas)
    elif device is not None and device.area and device.area in mention.said:
        slots["area"] = device.area
    if mention.floor in names.floor_names:
        slots["floor"] = names.floor_names[mention.floor]
    if device is not None and not mention.generic:
        kind = (device.domain, device.device_class)
    else:
        domains = (domain for domain in mention.domains if not ids.isdisjoint(names.of_domain.get(domain, ())))
        kind = (next(domains, next(iter(mention.domains), "")), mention.device_class)
    return slots | {slot: value for slot, value in zip(("domain", "device_class"), kind, strict=True) if value}
