"""Where a turn that the local tiers are unsure of is handed to a slower one, until the user speaks again."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass
from typing import Any

from pydantic import JsonValue

from nlu.dialog.exchange import Exchange
from nlu.dialog.state import Session
from nlu.dispatch.outcome import Outcome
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
