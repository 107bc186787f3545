"""What has been called for one utterance, so that nothing is called twice."""

from dataclasses import dataclass, field, replace
from typing import Any

from nlu.dispatch.outcome import Outcome
from nlu.result import Frame
from nlu.settle.vetting import DESCRIBING


@dataclass(slots=True)
class Ledger:
    changes: list[Frame] = field(default_factory=list)
    """Those that were let through, unless they are known to have failed."""
    failures: list[Frame] = field(default_factory=list)
    """These may be tried in another form, such as with the zone that was missing."""
    reads: list[Frame] = field(default_factory=list)
    """Since the last change."""
    tasks: set[str] = field(default_factory=set)
    """The ids of tasks that a server has told of."""

    def new_part_of(self, frame: Frame) -> Frame | None:
        """The frame without the targets that have had this change. None when nothing of it is new."""
        alike = [earlier for earlier in self.changes if _same_change(frame, earlier)]
        reached = {target for earlier in alike for target in earlier.targets}
        targets = [target for target in frame.targets if target not in reached]
        if frame in self.reads or frame in self.failures or (alike and not targets):
            return None
        return replace(frame, targets=targets)

    def enter(self, frame: Frame, *, reads: bool) -> None:
        if reads:
            self.reads.append(frame)
        else:
            self.changes.append(frame)
            self.reads.clear()

    def note(self, outcome: Outcome) -> None:
        if outcome.frame in self.changes and {effect.status for effect in outcome.effects} == {"failed"}:
            self.changes.remove(outcome.frame)
            self.failures.append(outcome.frame)
        if outcome.kind == "task":
            ids = [*(row.get("id") for row in outcome.rows), *(effect.id for effect in outcome.effects)]
            self.tasks.update(id_ for id_ in ids if isinstance(id_, str))


def _same_change(one: Frame, other: Frame) -> bool:
    """Targets aside. Dimming by 10 repeats dimming by 20, and a task with a priority repeats the one without."""
    fewer, more = sorted((_essence(one), _essence(other)), key=len)
    return one.intent == other.intent and all(slot in more and more[slot] == value for slot, value in fewer.items())


def _essence(frame: Frame) -> dict[str, Any]:
    slots = {slot: value for slot, value in frame.slots.items() if not (frame.targets and slot in DESCRIBING)}
    return {slot: None if slot.endswith("_step") else value for slot, value in slots.items()}
