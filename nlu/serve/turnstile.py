"""The queue of a busy worker."""

import asyncio
from collections import OrderedDict
from collections.abc import Hashable

_LONG = 20


class Turnstile:
    """Turns begin one for each round of the event loop, in order, and one that waits for something holds up none.

    A thousand begun at once would make each round last seconds, and healthy servers and stores would time out.
    """

    def __init__(self) -> None:
        self._waiting: OrderedDict[asyncio.Event, Hashable] = OrderedDict()
        self._turning = False

    @property
    def is_crowded(self) -> bool:
        return len(self._waiting) >= _LONG

    async def enter(self, session: Hashable, *, urgent: bool) -> None:
        """An urgent turn takes its session's earlier ones along, or a start could come after the stop that ends it."""
        admitted = asyncio.Event()
        self._waiting[admitted] = session
        if urgent:
            for place in reversed([place for place, owner in self._waiting.items() if owner == session]):
                self._waiting.move_to_end(place, last=False)
        if not self._turning:
            self._turning = True
            asyncio.get_running_loop().call_soon(self._turn)
        await admitted.wait()

    def _turn(self) -> None:
        self._turning = bool(self._waiting)
        if self._turning:
            self._waiting.popitem(last=False)[0].set()
            asyncio.get_running_loop().call_soon(self._turn)
