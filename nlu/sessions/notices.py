"""Hands notices to whoever listens in this process."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Self
from weakref import WeakSet

from nlu.conversation import Notice
from nlu.sessions.store import Store, StoreError

_KEPT = 1_000
_KEPT_SECONDS = 3600


class Listener:
    """An async iterator of notices. It listens from the moment it is made, and ends when the agent closes."""

    def __init__(self, store: Store, wants: Callable[[Notice], bool], earlier: Iterable[Notice]) -> None:
        self._store, self._wants = store, wants
        self._waiting = deque(((notice, False) for notice in earlier if self._wants(notice)), _KEPT)
        self._stirred = asyncio.Event()
        self._closed = False

    def offer(self, notice: Notice) -> None:
        if self._wants(notice):
            self._waiting.append((notice, True))
            self._stirred.set()

    async def aclose(self) -> None:
        self._closed = True
        self._stirred.set()

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> Notice:
        while self._waiting or not self._closed:
            if not self._waiting:
                self._stirred.clear()
                await self._stirred.wait()
                continue
            notice, fresh = self._waiting[0]
            heard = None
            if not self._closed:
                with suppress(StoreError):
                    heard = await self._store.claim(f"heard:{notice.id}", "yes", 2 * _KEPT_SECONDS)
            self._waiting.popleft()  # only now, so that a wait which is cancelled loses nothing
            if fresh or not (heard or self._closed):
                return notice
        raise StopAsyncIteration


class Notices:
    """Every listener gets a fresh notice. One that nobody has heard waits an hour for the next listener."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._listeners: WeakSet[Listener] = WeakSet()
        self._recent: deque[tuple[float, Notice]] = deque(maxlen=_KEPT)

    def listen(self, wants: Callable[[Notice], bool]) -> Listener:
        since = time.monotonic() - _KEPT_SECONDS
        listener = Listener(self._store, wants, (notice for at, notice in self._recent if at > since))
        self._listeners.add(listener)
        return listener

    def deliver(self, notice: Notice) -> None:
        self._recent.append((time.monotonic(), notice))
        for listener in self._listeners:
            listener.offer(notice)

    async def close(self) -> None:
        for listener in list(self._listeners):
            await listener.aclose()
