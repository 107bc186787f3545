"""A stop waits neither for an earlier turn nor for a store that is down."""

from dataclasses import dataclass

from nlu.dialog.exchange import Exchange
from nlu.dialog.following import Turn, follow
from nlu.dialog.planning import Plan, goes_at_once
from nlu.dialog.state import Session
from nlu.door import Door
from nlu.verdict import Verdict


@dataclass(frozen=True, slots=True)
class Overtaking:
    """A turn whose stops have gone ahead of the session's queue."""

    turn: Turn
    changing_turns: int
    """The session's count at the time."""

    @property
    def only_stops(self) -> bool:
        return all(map(goes_at_once, self.turn.verdict.steps))


async def stop_now(verdict: Verdict, exchange: Exchange, door: Door) -> None:
    for step in verdict.steps if verdict.decision != "decline" else ():
        if goes_at_once(step) and not exchange.has_done(step):
            await door.carry_out(step, exchange)


async def overtake(session: Session, exchange: Exchange, door: Door) -> Overtaking | None:
    turn = follow(exchange.reader, exchange.request.message, exchange.context, session.focus)
    if not turn.wants_states:
        await stop_now(turn.verdict, exchange, door)
    return Overtaking(turn, session.changing_turns) if exchange.outcomes else None


async def stop_again(overtaking: Overtaking, session: Session, exchange: Exchange, door: Door) -> None:
    """A turn that was overtaken may since have started what was stopped."""
    turns_since = session.changing_turns - overtaking.changing_turns
    touched = {thing_id for change in session.changes for thing_id in change.ids}
    stopped = {effect.id for outcome in exchange.outcomes for effect in outcome.effects}
    if not (turns_since > 1 or (turns_since and touched & stopped)):
        return
    first, exchange.outcomes = exchange.outcomes, []
    await stop_now(overtaking.turn.verdict, exchange, door)
    again = any(effect.status in ("done", "under_way") for outcome in exchange.outcomes for effect in outcome.effects)
    if not again and all(outcome.status in ("done", "already") for outcome in first):
        exchange.outcomes = first


async def without_memory(exchange: Exchange, door: Door) -> Plan:
    """With the store down, only what says in full what it means and can do no harm: a stop, or a question."""
    verdict = exchange.reader.understand(exchange.request.message, exchange.context)
    asks = verdict.decision == "act" and all(exchange.reads(frame) for frame in verdict.frames)
    steps = [step for step in verdict.steps if verdict.decision != "decline" and (asks or goes_at_once(step))]
    for step in steps:
        if not exchange.has_done(step):
            await door.carry_out(step, exchange)
    whole = steps and len(steps) == len(verdict.steps)
    done = Verdict(steps, "act", "clear", verdict.source) if steps else Verdict([], "decline", "unsupported")
    return Plan(Session(), done, remark="store_down.done" if whole else "store_down")
