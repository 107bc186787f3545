"""Whether a frame's slots are whole and in range, and whether it is one that is always confirmed."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date
from typing import Any

from nlu.lexicon.names import Names
from nlu.pack import IntentSpec, SlotSpec
from nlu.result import Frame, Slots
from nlu.site import Device
from nlu.verdict import Gap

_CLOCK = re.compile(r"([01]\d|2[0-3]):[0-5]\d")
_LONGEST_TEXT = 500


def out_of_range(slots: Slots, intent: IntentSpec, specs: Mapping[str, SlotSpec]) -> Gap | None:
    """The first value that its slot cannot hold. It is taken out of the slots."""
    for name, value in slots.items():
        if (spec := specs.get(name)) is not None and name in intent.slots:
            limits = intent.ranges.get(name, spec.range)
            if not _is_valid(value, spec.type, intent.choices.get(name, spec.values), limits):
                return Gap(name, str(slots.pop(name)), limits=limits)
    return None


def _is_valid(value: Any, kind: str, choices: tuple[str, ...], limits: tuple[float, float] | None) -> bool:
    if kind in ("number", "step") and type(value) in (int, float):
        return limits is None or limits[0] <= value <= limits[1]
    if kind == "weekdays":
        return isinstance(value, list) and bool(value) and all(type(day) is int and 1 <= day <= 7 for day in value)
    if not isinstance(value, str):
        return kind == "flag" and isinstance(value, bool)
    match kind:
        case "step":
            return value in ("up", "down")
        case "choice":
            return value in choices
        case "time":
            return _CLOCK.fullmatch(value) is not None
        case "date":
            return _is_date(value)
        case "date_range":
            first, _, last = value.partition("/")
            return _is_date(first) and _is_date(last) and first <= last
        case _:
            return kind in ("text", "thing") and 0 < len(value) <= _LONGEST_TEXT


def _is_date(text: str) -> bool:
    with suppress(ValueError):
        return date.fromisoformat(text).isoformat() == text
    return False


def missing(slots: Slots, intent: IntentSpec) -> str | None:
    """The first required slot that is absent, by the first of its alternatives."""
    for required in intent.required:
        alternatives = required.split("|")
        if slots.keys().isdisjoint(alternatives):
            return alternatives[0]
    return None


def fits_any(frame: Frame, conditions: Iterable[Mapping[str, Any]], names: Names) -> bool:
    """Whether the frame, or one of its targets, fits a condition. A list in a condition means any of its values."""
    for condition in conditions:
        for device in map(names.devices.get, frame.targets or [""]):
            for key, wanted in condition.items():
                if not _holds(key, wanted, frame, device, names):
                    break
            else:
                return True
    return False


def _holds(key: str, wanted: Any, frame: Frame, device: Device | None, names: Names) -> bool:
    values = wanted if isinstance(wanted, list | tuple) else [wanted]
    if key == "called":
        return device is not None and any(part in names.spoken[device.id][1] for part in values)
    if key.endswith("_above"):
        return bool(frame.slots.get(key.removesuffix("_above"), wanted) > wanted)
    return (getattr(device, key, None) if key in ("domain", "device_class", "id") else frame.slots.get(key)) in values
