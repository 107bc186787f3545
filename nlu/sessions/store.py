"""The interface that every store has."""

import time
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from nlu.conversation import Notice
from nlu.dialog.state import Session, Swap, Timer
from nlu.errors import NluError


class StoreError(NluError):
    """The store cannot be reached or read."""


class CorruptError(StoreError):
    """What the store holds cannot be read."""


class Key(NamedTuple):
    tenant_id: str
    session_id: str


@dataclass(frozen=True, kw_only=True)
class Bounds:
    """How much is kept. Redis has its own clock and memory limit, and takes only `idle_seconds`."""

    sessions: int = 10_000
    """In memory. The one used longest ago goes first."""
    idle_seconds: float = 7 * 24 * 3600
    clock: Callable[[], float] = time.time


class Place(Protocol):
    """A place in the queue of those who want to change one session."""

    first: bool
    """Whether nobody was ahead on joining."""

    async def wait(self) -> Session:
        """Wait for those ahead, and return the session as they left it."""

    async def save(self, session: Session | None) -> None:
        """Keep the session, or with None forget it."""

    async def superseded(self) -> None:
        """Returns once someone who `interrupts` has joined behind."""


class Store(Protocol):
    """Sessions, timers, claims and notices. Any method may raise `StoreError`."""

    shared: bool
    """Whether several processes can use it at once."""

    async def open(self, on_notice: Callable[[Notice], None]) -> None: ...

    async def close(self) -> None: ...

    def queue(self, key: Key, *, interrupts: bool = False) -> AbstractAsyncContextManager[Place]:
        """Join a session's queue. Places are served one at a time, in order of joining."""

    async def load(self, key: Key) -> Session | None:
        """The session as last saved, without waiting."""

    async def tenants_of(self, session_id: str) -> list[str]: ...

    async def timers(self, tenant_id: str) -> list[Timer]: ...

    async def due_timers(self, now: float) -> list[Timer]:
        """Those of all tenants, earliest first."""

    async def swap_timer(self, swap: Swap) -> bool:
        """All or nothing. False when the old timer is gone: of those who race for one, exactly one gets True."""

    async def claim(self, name: str, value: str, seconds: float, *, overwrite: bool = False) -> str | None:
        """Keep a value for a while, unless the name has one. Returns the value that it had."""

    async def publish(self, notice: Notice) -> None:
        """Call `on_notice` in every process that has the store open."""
