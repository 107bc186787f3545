"""What a turn changed, and the frames that put it back."""

from collections.abc import Sequence, Set
from dataclasses import replace

from nlu.dialog.exchange import Exchange
from nlu.dialog.state import Change, Swap
from nlu.dispatch.outcome import Effect, Outcome
from nlu.domains import fleet_undo, home_undo
from nlu.result import Frame
from nlu.verdict import Step

_WAYS_BACK = {
    "robot": fleet_undo.robot_back,
    "task": fleet_undo.task_back,
    "schedule": fleet_undo.schedule_back,
    "device": home_undo.device_back,
}


def change_made(outcome: Outcome, *, confirmed: bool) -> Change | None:
    """None when nothing changed. A call whose answer was lost may have changed something."""
    effects = [effect for effect in outcome.effects if effect.status in ("done", "under_way", "unknown")]
    if not effects:
        return None
    ways = [_way_back(outcome, effect) for effect in effects]
    back = tuple(frame for way in ways for frame in way or ())
    relative = any(slot.endswith("_step") for slot in outcome.frame.slots)
    return Change(
        frame=outcome.frame,
        ids=tuple(effect.id for effect in effects if effect.id),
        back=back,
        lasting=None in ways,
        sweeping=fleet_undo.as_a_whole(outcome.frame, back, confirmed=confirmed),
        overwritable=not relative and all(effect.before for effect in effects),
    )


def _way_back(outcome: Outcome, effect: Effect) -> list[Frame] | None:
    way = _WAYS_BACK.get(outcome.kind)
    return way(outcome.frame, effect) if way and effect.id and effect.status != "unknown" else None


def ways_back(change: Change, exchange: Exchange) -> list[tuple[Step, Swap | None]]:
    """The steps that put a change back. They need a yes wherever the same command, spoken, would."""
    ways: list[tuple[Step, Swap | None]] = [(Step(frame, "act"), None) for frame in change.back]
    ways += [(_swap_step(swap, exchange), swap) for swap in change.swaps]
    frames = [frame for step, _ in ways for frame in (step.frame, *step.later)]
    if any(_needs_a_yes(frame, exchange) for frame in (*frames, *change.sweeping)):
        return [(replace(step, decision="confirm", reason="risky"), swap) for step, swap in ways]
    return ways


def _swap_step(swap: Swap, exchange: Exchange) -> Step:
    """A swap as the timer command that it amounts to, for `authorize` and for a confirmation."""
    if swap.new is None:
        return Step(Frame("HassCancelTimer"), "act")
    seconds = max(1, round(swap.new.left(exchange.moment)))
    return Step(Frame("HassStartTimer", {"seconds": seconds}), "act", later=swap.new.frames)


def _needs_a_yes(frame: Frame, exchange: Exchange) -> bool:
    decision = exchange.reader.vet([frame], exchange.context).decision
    if decision in ("act", "confirm"):
        return decision == "confirm"
    # Settle does not know a task that was made a moment ago, so the list is consulted here.
    spec = exchange.reader.intents.get(frame.intent)
    return bool(spec and any(condition.items() <= frame.slots.items() for condition in spec.confirm))


def mistakes(changes: Sequence[Change], corrected: Sequence[Step], about: Set[str] = frozenset()) -> tuple[Change, ...]:
    """The changes that a correction is about: as many as it has commands, but none that it repeats.

    Those to the things `about` go first, then those that it overwrites, and then the last ones.
    """
    frames = [step.frame for step in corrected]
    wrong = [change for change in changes if change.swaps or change.frame not in frames]
    fresh = [frame for frame in frames if all(change.swaps or change.frame != frame for change in changes)]

    def fit(change: Change) -> tuple[bool, bool]:
        things = {*change.frame.targets, *map(str, change.frame.slots.values())}
        return not about.isdisjoint(things), any(overwrites(frame, change) for frame in fresh)

    if about and not any(fit(change)[0] or change.swaps for change in changes):
        return ()  # that command changed nothing, and the others were right
    return tuple(sorted(wrong, key=fit)[-len(fresh) :]) if fresh else ()


def overwrites(frame: Frame, change: Change) -> bool:
    """Whether the frame sets the same thing again (不对，26度), so that going back first would only flicker."""

    def subject(of: Frame) -> object:
        settings = {slot for slot in of.slots if slot not in ("name", "area", "floor", "domain", "device_class")}
        fixed = {slot: value for slot, value in of.slots.items() if slot.endswith("_id") or slot == "action"}
        return of.intent, of.targets, settings, fixed

    return change.overwritable and subject(frame) == subject(change.frame)
