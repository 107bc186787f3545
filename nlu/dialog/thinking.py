"""Where a turn that the local tiers are unsure of is handed to a slower one, until the user speaks again."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from pydantic import JsonValue

from nlu.config import DialogSettings
from nlu.dialog.commands import in_words
from nlu.dialog.exchange import Exchange
from nlu.dialog.focus import Focus
from nlu.dialog.following import Turn, follow
from nlu.dialog.planning import Plan, plan_turn
from nlu.dialog.state import Session
from nlu.dispatch.outcome import Outcome
from nlu.errors import LimitError
from nlu.result import Frame
from nlu.verdict import Step, Verdict

Act = Callable[[Step], Awaitable[Outcome]]


@dataclass(frozen=True, slots=True)
class Puzzle:
    """What a thinker is given."""

    exchange: Exchange
    session: Session
    local: Verdict
    """What the local tiers made of it."""
    act: Act
    """Takes a step that `reader.vet` has passed through the door. Once begun, a step is never cut short."""
    continuation: JsonValue = None
    """The thinker's own, when the user has said yes to its confirmation and those steps have been carried out."""


@dataclass(frozen=True, slots=True)
class Thought:
    """What a thinker concludes. Of an `act`, the steps that it has not itself carried out are carried out."""

    verdict: Verdict
    continuation: JsonValue = None
    """Kept with a confirmation, and handed back after the yes."""
    closing: str = ""
    """Said after the outcomes."""


Thinker = Callable[[Puzzle], Coroutine[Any, Any, Thought | None]]
"""None leaves the turn to the local verdict."""


class InterruptedTurn(Exception):
    """A new message came before the thinker had finished."""


async def think_until(
    superseded: Coroutine[Any, Any, None],
    thinker: Thinker,
    carry_out: Callable[[Step], Coroutine[Any, Any, Outcome]],
    puzzle_with: Callable[[Act], Puzzle],
) -> Thought | None:
    calls: list[asyncio.Task[Outcome]] = []

    def act(step: Step) -> Awaitable[Outcome]:
        calls.append(asyncio.create_task(carry_out(step)))
        return asyncio.shield(calls[-1])

    thinking, interruption = asyncio.create_task(thinker(puzzle_with(act))), asyncio.create_task(superseded)
    try:
        await asyncio.wait([thinking, interruption], return_when=asyncio.FIRST_COMPLETED)
    finally:
        thinking.cancel()
        interruption.cancel()
        await asyncio.wait([thinking, interruption, *calls])
    if thinking.cancelled():
        raise InterruptedTurn
    return thinking.result()


def plan_thought(thought: Thought, local: Plan, session: Session, exchange: Exchange, settings: DialogSettings) -> Plan:
    """The thinker's verdict in place of the local one. A correction stays one."""
    frames = thought.verdict.frames
    corrects = local.continuation is None and bool(local.mistakes or local.session.correcting)
    turn = Turn(thought.verdict, _focus_on(frames, session.focus.without_question(), exchange), corrects=corrects)
    plan = plan_turn(session, turn, exchange, settings)
    things = _things_in(frames, exchange)
    # The thinker has acted by now, so taking back a change to the same things would undo its work.
    plan.mistakes = tuple(change for change in plan.mistakes if set(change.ids).isdisjoint(things))
    plan.closing = thought.closing
    if pending := plan.session.pending:
        plan.session = replace(plan.session, pending=replace(pending, continuation=thought.continuation))
    return plan


def _focus_on(frames: list[Frame], focus: Focus, exchange: Exchange) -> Focus:
    """As if the user had said the commands plainly, so that 不对，是2号 can follow; or else just on their things."""
    things = _things_in(frames, exchange)
    with suppress(LimitError):
        plain = follow(exchange.reader, in_words(frames, exchange), exchange.context, focus)
        read = plain.verdict.frames
        if {f.intent for f in read} == {f.intent for f in frames} and _things_in(read, exchange) == things:
            return plain.focus.without_question()
    return focus.noting(exchange.reader.site, things)


def _things_in(frames: list[Frame], exchange: Exchange) -> list[str]:
    return sorted({thing_id for frame in frames for thing_id in exchange.voice.things_in(frame)})
