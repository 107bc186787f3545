"""Sending a change once, and finding out what came of it."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from nlu.dispatch.outcome import CallError, Effect, State, Status

_PAUSES = (0.2, 0.5)  # a server may say yes a moment before its state does


async def send_and_verify(
    send: Awaitable[object],
    read: Callable[[], Awaitable[State | None]] | None,
    judge: Callable[[State], Status | None],
    thing_id: str | None,
    before: State | None,
) -> Effect:
    """`judge` says what a state read back amounts to, or None when the change does not show in it."""
    doubt = None
    try:
        await send
    except CallError as error:
        if not error.in_doubt:
            return error.effect(thing_id, before)
        doubt = error
    after = None
    with suppress(CallError):
        for pause in (0, *_PAUSES) if read else ():
            assert read
            if pause:
                await asyncio.sleep(pause)
            after = await read()
            if after is not None and (status := judge(after)):
                return Effect(status, thing_id, before=before, after=after)
    if doubt:
        return Effect("unknown", thing_id, doubt.cause, doubt.detail, before, after)
    if after is None:
        return Effect("done", thing_id, before=before, notes=("unverified",))
    return Effect("failed", thing_id, "no_effect", before=before, after=after)
