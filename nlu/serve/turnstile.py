"""The queue of a busy worker."""

import asyncio
from collections import OrderedDict, deque
from collections.abc import Hashable

_LONG = 20


class Turnstile:
    """Turns begin one for each round of the event loop, in order, and one that waits for something holds up none.

    A thousand begun at once would make each round last seconds, and healthy servers and stores would time out.
    """

    def __init__(self) -> None:
        self._urgent: deque[asyncio.Event] = deque()
        self._others: OrderedDict[asyncio.Event, Hashable] = OrderedDict()
        self._turning = False

    @property
    def is_crowded(self) -> bool:
        return len(self._others) >= _LONG

    async def enter(self, session: Hashable, *, urgent: bool) -> None:
        """An urgent turn takes its session's earlier ones along, or a start could come after the stop that ends it."""
        admitted = asyncio.Event()
        self._others[admitted] = session
        for place in [place for place, owner in self._others.items() if owner == session] if urgent else ():
            del self._others[place]
            self._urgent.append(place)
        if not self._turning:
            self._turn()
        await admitted.wait()

    def _turn(self) -> None:
        self._turning = bool(self._urgent or self._others)
        if self._turning:
            (self._urgent.popleft() if self._urgent else self._others.popitem(last=False)[0]).set()
            asyncio.get_running_loop().call_soon(self._turn)
