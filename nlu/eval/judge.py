"""Whether a result is what a case's label asks for."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from nlu.cases import Case
from nlu.pack import IntentSpec
from nlu.result import Frame, Intent, Result, Slots

NOW = "2026-03-11T10:00:00+08:00"
"""The time of a case that gives none."""

Grade = Literal["wrong", "miss", "indirect", "direct"]
GRADES: tuple[Grade, ...] = ("wrong", "miss", "indirect", "direct")
"""From worst to best."""

_UNDECLARED = IntentSpec()  # as an intent that was only trained is
# Of the intents that no pack declares, those only read whose names start like this.
_READS = ("query_", "HassGet", "HassClimateGet", "HassTimerStatus", "HassNevermind", "greeting", "help", "unknown")
# A slot that the label lacks is an error only where it changes what is read or done.
_READ_SLOTS = {"robot_id", "zone_id", "task_id", "time_range"}
_WRITE_SLOTS = _READ_SLOTS | {
    "action", "scope", "priority", "date", "time", "weekdays", "brightness", "brightness_step", "color", "temperature",
    "temperature_step", "percentage", "percentage_step", "position", "volume_level", "volume_step",
    "hvac_mode", "fan_mode", "swing_mode", "hours", "minutes", "seconds", "conversation_command",
}  # fmt: skip
_SECONDS = {"hours": 3600, "minutes": 60, "seconds": 1}
_OPTIONAL_WORDS = "把让再就了"  # part of the label format, which does not change with the pack
_FORGIVEN = {"act": ("act", "confirm"), "understood": ("act", "confirm", "ask")}

Specs = Mapping[str, IntentSpec]


@dataclass(frozen=True, slots=True)
class Judgement:
    intent: bool | None
    """The intents are the labelled ones. None where the label names none: it is harmless, or a value."""
    exact: bool
    """Intents, slots, targets and decision are right. An extra confirmation is forgiven."""
    direct: bool
    """Exact, with no extra confirmation and no wish for the LLM."""
    wrong: bool = False
    """It acted on a change to the world that the label does not ask for."""

    @property
    def grade(self) -> Grade:
        return "wrong" if self.wrong else "direct" if self.direct else "indirect" if self.exact else "miss"


def judge(case: Case, result: Result | None, specs: Specs) -> Judgement:
    """`result` is None when the utterance was refused with an error."""
    if case.entity:
        values = [entity.value for entity in result.entities if entity.kind == case.entity.kind] if result else []
        found = any(value in case.entity.any_of for value in values)
        return Judgement(None, exact=found, direct=found)
    if result is None:
        return Judgement(None if case.decision == "harmless" else False, exact=False, direct=False)
    if case.decision == "harmless":
        wrong = result.decision == "act" and any(_writes(frame, specs) for frame in answered(result))
        return Judgement(None, exact=not wrong, direct=not wrong and result.decision != "confirm", wrong=wrong)
    return _judge_frames(case, result, specs)


def labelled(case: Case) -> list[Frame]:
    return [frame for frame in case.frames if frame.intent != Intent.UNKNOWN]


def answered(result: Result | None) -> list[Frame]:
    if result is None or result.decision == "decline":
        return []
    return [frame for frame in result.frames if frame.intent != Intent.UNKNOWN]


def comparable(slots: Slots, case: Case) -> Slots:
    """One spelling for values that mean the same: 90 minutes is an hour and a half, and in a sheet "26" is 26."""
    slots = {key: _typed(value) if case.from_sheet else value for key, value in slots.items() if value is not None}
    if units := [unit for unit in _SECONDS if isinstance(slots.get(unit), int | float)]:
        slots["seconds"] = sum(_SECONDS[unit] * slots.pop(unit) for unit in units)
    return slots


def _typed(value: Any) -> Any:
    if isinstance(value, list):
        return [_typed(item) for item in value]
    if not isinstance(value, str):
        return value
    if re.fullmatch(r"[-+]?[0-9]{1,15}(\.[0-9]+)?", value):
        return float(value)
    if re.fullmatch(r"\[[0-9]\]|\[?[0-9](, ?[0-9])+\]?", value):  # weekdays
        return [int(digit) for digit in value if digit.isdigit()]
    if re.fullmatch(r"[0-9]:[0-9]{2}", value):
        return f"0{value}"
    return {"true": True, "false": False}.get(value.lower(), value)


def _judge_frames(case: Case, result: Result, specs: Specs) -> Judgement:
    labels, frames = labelled(case), answered(result)
    fitting = [[i for i, label in enumerate(labels) if _fits(label, frame, case, specs)] for frame in frames]
    by_target = case.decision != "ask" and any(label.targets for label in labels)
    found = [
        _covered(label, [frame for frame, fits in zip(frames, fitting, strict=True) if i in fits], by_target)
        for i, label in enumerate(labels)
    ]
    asked_for = [
        _asked_for(frame, [labels[i] for i in fitting[j]], by_target) and frame not in frames[:j]
        for j, frame in enumerate(frames)
    ]
    order = [min(fits, default=0) for fits in fitting]

    intent = {label.intent for label in labels} == {frame.intent for frame in frames}
    # What an engine has filled in by the time it asks is its own business.
    right = intent if case.decision == "ask" else all(found) and all(asked_for) and order == sorted(order)
    exact = right and result.decision in _FORGIVEN.get(case.decision, (case.decision,))
    extra_step = case.decision == "act" and result.decision == "confirm"
    sure = case.decision == "decline" or not result.unsure
    may_act = case.decision in ("act", "understood")
    wrong = result.decision == "act" and any(
        _writes(frame, specs) and not (may_act and wanted) for frame, wanted in zip(frames, asked_for, strict=True)
    )
    return Judgement(intent, exact, direct=exact and sure and not extra_step, wrong=wrong)


def _covered(frame: Frame, partners: list[Frame], by_target: bool) -> bool:
    """Whether the frames that fit one account for it, and for all of its targets."""
    reached = {target for partner in partners for target in partner.targets}
    return bool(partners) and (not by_target or set(frame.targets) <= reached)


def _asked_for(frame: Frame, labels: list[Frame], by_target: bool) -> bool:
    aimless = by_target and not frame.targets and any(label.targets for label in labels)
    return _covered(frame, labels, by_target) and not aimless


def _fits(label: Frame, frame: Frame, case: Case, specs: Specs) -> bool:
    """Same intent, every labelled slot, and no extra slot that matters."""
    if label.intent != frame.intent:
        return False
    want, have = comparable(label.slots, case), comparable(frame.slots, case)
    if not all(_same(key, value, have.get(key)) for key, value in want.items()):
        return False
    extra = set(have) - set(want)
    if have.get("date") == (case.now or NOW)[:10] and "time" not in have:
        extra.discard("date")
    if "task_id" in want:
        extra -= {"zone_id", "robot_id"}
    if label.intent == Intent.CANCEL_TASK and "zone_id" in want:
        extra.discard("task_id")
    if "scope" in want and extra & {"floor", "status"}:
        return False
    return not extra & (_WRITE_SLOTS if _writes(label, specs) else _READ_SLOTS)


def _same(slot: str, want: object, have: object) -> bool:
    """A command for later may keep more of its words than the label does."""
    if slot != "conversation_command":
        return have == want
    letters = iter(str(have or "").casefold())
    return all(letter in letters for letter in str(want).casefold() if letter not in _OPTIONAL_WORDS)


def _writes(frame: Frame, specs: Specs) -> bool:
    spec = specs.get(frame.intent, _UNDECLARED)
    return not (frame.intent.startswith(_READS) if spec == _UNDECLARED else spec.reads)
