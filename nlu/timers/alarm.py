"""Fires timers when they are due."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial

from nlu.dialog.state import Swap, Timer
from nlu.sessions import Store, StoreError

_log = logging.getLogger(__name__)

_TICK_SECONDS = 0.1


class Alarm:
    """Keeps looking at the clock, and so sees other workers' timers and a clock that jumps.

    A timer is taken out of the store before it rings, so it never rings twice.
    """

    def __init__(self, store: Store, clock: Callable[[], float], ring: Callable[[Timer], Awaitable[None]]) -> None:
        self._store, self._clock, self._ring = store, clock, ring
        self._ringing: dict[str, asyncio.Task[None]] = {}

    def start(self) -> None:
        self._watching = asyncio.create_task(self._watch())

    async def stop(self) -> None:
        self._watching.cancel()
        await asyncio.wait([self._watching, *self._ringing.values()])

    async def _watch(self) -> None:
        complaint = ""
        while True:
            try:
                self._set_off(await self._store.due_timers(self._clock()))
                complaint = ""
            except StoreError as error:
                if str(error) != complaint:
                    _log.error("timers cannot be read: %s", complaint := str(error))
            await asyncio.sleep(_TICK_SECONDS)

    def _set_off(self, due: Sequence[Timer]) -> None:
        """A tenant's timers ring in order, and a slow server holds up no other tenant's."""
        for tenant_id in {timer.tenant_id for timer in due} - self._ringing.keys():
            task = asyncio.create_task(self._fire([timer for timer in due if timer.tenant_id == tenant_id]))
            task.add_done_callback(partial(self._finished, tenant_id))
            self._ringing[tenant_id] = task

    async def _fire(self, timers: Sequence[Timer]) -> None:
        with suppress(StoreError):  # those not taken are still there at the next tick
            for timer in timers:
                if await self._store.swap_timer(Swap(timer, None)):
                    await self._ring(timer)

    def _finished(self, tenant_id: str, task: asyncio.Task[None]) -> None:
        del self._ringing[tenant_id]
        if not task.cancelled() and (error := task.exception()):
            _log.error("a timer of %s failed", tenant_id, exc_info=error)
