"""Ready-made frames, from the LLM or from undo, as readings: so that they pass the same settle as any other."""

from collections.abc import Mapping
from datetime import datetime

from nlu.lexicon.names import NOTHING, Ids, Names
from nlu.pack import TRAINED, IntentSpec
from nlu.reading import Clause, Mention, Reading
from nlu.result import Frame
from nlu.tokens import DEVICE, PLACE
from nlu.verdict import Gap

DESCRIBING = ("name", "area", "floor", "domain", "device_class")
"""The slots that only describe a frame's targets. Settle fills them in afresh."""


def as_reading(frame: Frame, intents: Mapping[str, IntentSpec], names: Names, now: datetime, tasks: Ids) -> Reading:
    """`tasks` are ids that a server has listed and the site does not."""
    reading = Reading(frame.intent, {}, Clause(said=frame.intent), source="llm")
    intent = intents.get(frame.intent)
    if intent is None:
        reading.mood = "unsupported"
    elif intent is TRAINED:
        reading.slots = dict(frame.slots)
    else:
        _take_slots(reading, frame, intent, names, tasks)
        _take_targets(reading, frame, intent, names)
        if not intent.reads and "scope" not in intent.slots and _is_past(reading, now):
            reading.gap = Gap("date", said=str(reading.slots.pop("date")))
    return reading


def _take_slots(reading: Reading, frame: Frame, intent: IntentSpec, names: Names, tasks: Ids) -> None:
    specs, mentions = names.spellings.vocabulary.slots, reading.clause.mentions
    for slot, value in frame.slots.items():
        derived = (slot in DESCRIBING and intent.targets) or (slot not in intent.slots and slot.endswith("_name"))
        if value is None or derived:
            continue
        if slot not in intent.slots:
            reading.mood = "unsupported"
        elif kind := specs[slot].kind:
            known = names.of_kind.get(kind, NOTHING) | (tasks if kind == "task" else NOTHING)
            mentions.append(_mention(kind, [value], known))
        elif slot == "area":
            area = _mention(PLACE, [names.area_called(str(value))], frozenset(each.name for each in names.site.areas))
            mentions.append(Mention(PLACE, area.said, areas=area.ids or None, unknown=area.unknown))
        else:
            reading.slots[slot] = value


def _take_targets(reading: Reading, frame: Frame, intent: IntentSpec, names: Names) -> None:
    reading.domains = intent.targets
    if frame.targets and intent.targets:
        fitting = NOTHING.union(*(names.of_domain.get(domain, ()) for domain in intent.targets))
        reading.clause.mentions.append(_mention(DEVICE, frame.targets, fitting))
        reading.clause.roles["all"] = True


def _is_past(reading: Reading, now: datetime) -> bool:
    slots = reading.slots
    return "date" in slots and f"{slots['date']} {slots.get('time', '24:00')}" < f"{now:%Y-%m-%d %H:%M}"


def _mention(kind: str, values: list[str], known: Ids) -> Mention:
    ids = frozenset(map(str, values))
    invented = sorted(ids - known)
    return Mention(kind, ", ".join(invented), ids & known, ids & known, unknown=bool(invented))
