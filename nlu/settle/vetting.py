"""Ready-made frames, from the LLM or from undo, as readings: so that they pass the same settle as any other."""

from collections.abc import Mapping
from datetime import datetime

from nlu.lexicon.names import NOTHING, Names
from nlu.pack import IntentSpec
from nlu.reading import Clause, Mention, Reading
from nlu.result import Frame
from nlu.tokens import DEVICE, PLACE
from nlu.verdict import Gap, Reason, Verdict

_BINDING: tuple[Reason, ...] = ("negated", "question", "report", "condition", "withdrawn", "unknown_name", "out_of_range")
_DESCRIBED = ("name", "area", "floor", "domain", "device_class")


def binding_reason(local: Verdict | None) -> Reason | None:
    """What the local tiers found that no other tier may lift."""
    if local is None:
        return None
    reasons = [*(step.reason for step in local.steps), *(reason for reason, _ in local.skipped)]
    return next((reason for reason in reasons if reason in _BINDING), None)


def as_reading(frame: Frame, intents: Mapping[str, IntentSpec], names: Names, now: datetime, tasks: frozenset[str]) -> Reading:
    specs, clause = names.spellings.vocabulary.slots, Clause(said=frame.intent)
    reading = Reading(frame.intent, {}, clause, source="llm")
    if (intent := intents.get(frame.intent)) is None:
        reading.mood = "unsupported"
        return reading
    reading.domains = intent.targets
    for slot, value in frame.slots.items():
        if value is None or (slot in _DESCRIBED and intent.targets) or (slot not in intent.slots and slot.endswith("_name")):
            continue
        if slot not in intent.slots:
            reading.mood = "unsupported"
        elif (kind := specs[slot].kind) is not None:
            known = names.of_kind.get(kind, NOTHING) | (tasks if kind == "task" else NOTHING)
            clause.mentions.append(_mention(kind, [value], known))
        elif slot == "area":
            areas = _mention(PLACE, [value], frozenset(area.name for area in names.site.areas))
            clause.mentions.append(Mention(PLACE, areas.said, areas=areas.ids or None, unknown=areas.unknown))
        else:
            reading.slots[slot] = value
    if frame.targets and intent.targets:
        fitting = NOTHING.union(*(names.of_domain.get(domain, ()) for domain in intent.targets))
        clause.mentions.append(_mention(DEVICE, frame.targets, fitting))
        clause.roles["all"] = True
    when = f"{reading.slots.get('date', '9')} {reading.slots.get('time', '9')}"
    if not intent.reads and "scope" not in intent.slots and when < f"{now:%Y-%m-%d %H:%M}":
        reading.gap = Gap("date", said=str(reading.slots.pop("date", "")))
    return reading


def _mention(kind: str, values: list[str], known: frozenset[str]) -> Mention:
    ids = frozenset(map(str, values))
    invented = sorted(ids - known)
    return Mention(kind, ", ".join(invented), ids & known, ids & known, unknown=bool(invented))
