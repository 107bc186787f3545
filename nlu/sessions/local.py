"""What the stores of one process share: queues and notices that never leave it."""

import asyncio
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable

from nlu.conversation import Notice
from nlu.dialog.state import Session
from nlu.sessions.store import Key


class LocalStore(ABC):
    shared = False

    def __init__(self) -> None:
        self.queues: dict[Key, deque[_Place]] = {}

    @abstractmethod
    async def load(self, key: Key) -> Session | None: ...

    @abstractmethod
    async def write(self, key: Key, session: Session | None) -> None: ...

    async def open(self, on_notice: Callable[[Notice], None]) -> None:
        self._on_notice = on_notice

    def queue(self, key: Key, *, interrupts: bool = False) -> "_Place":
        return _Place(self, key, interrupts)

    async def publish(self, notice: Notice) -> None:
        self._on_notice(notice)


class _Place:
    def __init__(self, store: LocalStore, key: Key, interrupts: bool) -> None:
        self._store, self._key, self._interrupts = store, key, interrupts
        self._served, self._superseded = asyncio.Event(), asyncio.Event()

    async def __aenter__(self) -> "_Place":
        queue = self._store.queues.setdefault(self._key, deque())
        self.first = not queue
        for ahead in queue if self._interrupts else ():
            ahead._superseded.set()
        queue.append(self)
        queue[0]._served.set()
        return self

    async def __aexit__(self, *_: object) -> None:
        queue = self._store.queues[self._key]
        queue.remove(self)
        if queue:
            queue[0]._served.set()
        else:
            del self._store.queues[self._key]

    async def wait(self) -> Session:
        await self._served.wait()
        return await self._store.load(self._key) or Session()

    async def save(self, session: Session | None) -> None:
        await self._store.write(self._key, session)

    async def superseded(self) -> None:
        await self._superseded.wait()
