"""Finds the session of a client that names none, and replays its history instead.

Each answer leaves a bookmark: the session, and the exchanges that were really held in it. A request goes on with a
session only if its history ends in those exchanges, so made-up turns lead nowhere. Taking a bookmark removes it, so two
speakers who have said the very same things still have a session each.
"""

import hashlib
import json
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import NamedTuple
from uuid import uuid4

from nlu.sessions import Key, Store, StoreError

FORMAT_VERSION = 1

_KEPT_SECONDS = 3600
_EXCHANGES_KEPT = 25
_EXCHANGES_NEEDED = 3  # of a client that sends only the end of its history
_BOOKMARKS_KEPT = 1_000  # after one and the same exchange


class Bookmark(NamedTuple):
    session_id: str
    prompt: str
    exchanges: list[str]
    """Digests, like the prompt."""


def digest(*texts: str) -> str:
    return hashlib.sha256(json.dumps(texts).encode()).hexdigest()[:24]


def exchange_digest(said: str, answer: str) -> str:
    """Clients tidy an answer's spaces and punctuation before they keep it."""
    return digest(said, "".join(filter(str.isalnum, answer)))


@dataclass(frozen=True, slots=True)
class Threads:
    """The conversations of one client. With the store down there are none, and the agent says so."""

    store: Store
    tenant_id: str
    client: str
    """Whatever the request tells of who sent it."""
    prompt: str
    """A digest. It only breaks ties, since a system prompt holds the time and so changes within a conversation."""

    async def take(self, replayed: Sequence[str]) -> Bookmark:
        """The bookmark that a history leads to, or that of a new session."""
        if replayed:
            with suppress(StoreError):
                async with self._after(replayed[-1]) as bookmarks:
                    if fitting := [each for each in bookmarks if _fits(each, replayed)]:
                        best = max(fitting, key=lambda each: self._likeness(each, replayed))
                        bookmarks.remove(best)
                        return best
        return Bookmark(f"openai-{uuid4().hex}", self.prompt, [])

    async def leave(self, taken: Bookmark, exchange: str | None) -> None:
        """Put a bookmark back after a new exchange, or with None where it was."""
        exchanges = [*taken.exchanges, *([exchange] if exchange else [])][-_EXCHANGES_KEPT:]
        if exchanges:
            with suppress(StoreError):
                async with self._after(exchanges[-1]) as bookmarks:
                    others = [each for each in bookmarks if each.session_id != taken.session_id]
                    bookmarks[:] = [Bookmark(taken.session_id, self.prompt, exchanges), *others][:_BOOKMARKS_KEPT]

    async def for_retries(self, bookmark: Bookmark, idempotency_key: str, seconds: float) -> Bookmark:
        """A retry finds its bookmark gone, and must still come to the same session."""
        with suppress(StoreError):
            name = self._name("retry", idempotency_key)
            first = await self.store.claim(name, json.dumps(bookmark), seconds)
            if first and first != json.dumps(bookmark):
                await self.leave(bookmark, None)
                return Bookmark(*json.loads(first))
        return bookmark

    def _likeness(self, bookmark: Bookmark, replayed: Sequence[str]) -> tuple[bool, int, bool]:
        shared = _shared_ending(bookmark.exchanges, replayed)
        return shared == len(bookmark.exchanges), shared, bookmark.prompt == self.prompt

    def _name(self, kind: str, text: str) -> str:
        return f"{kind}-{FORMAT_VERSION}:{digest(self.tenant_id, self.client, text)}"

    @asynccontextmanager
    async def _after(self, exchange: str) -> AsyncIterator[list[Bookmark]]:
        """The bookmarks left after an exchange, newest first, to change while no other worker does."""
        name = self._name("bookmarks", exchange)
        async with self.store.queue(Key("", name)) as place:
            await place.wait()
            held = await self.store.claim(name, "[]", _KEPT_SECONDS)
            bookmarks = [Bookmark(*each) for each in json.loads(held or "[]")]
            yield bookmarks
            await self.store.claim(name, json.dumps(bookmarks), _KEPT_SECONDS, overwrite=True)


def _fits(bookmark: Bookmark, replayed: Sequence[str]) -> bool:
    return _shared_ending(bookmark.exchanges, replayed) >= min(len(bookmark.exchanges), _EXCHANGES_NEEDED)


def _shared_ending(one: Sequence[str], other: Sequence[str]) -> int:
    same = [a == b for a, b in zip(reversed(one), reversed(other), strict=False)]
    return [*same, False].index(False)
