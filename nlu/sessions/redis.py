"""A store that several workers share.

A session's queue is a list of tickets, each with a lease that its holder keeps renewing. A killed worker's lease runs
out and the next in line goes ahead; a worker that only stalled finds that it may no longer save.
"""

import asyncio
import json
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any
from uuid import uuid4
from weakref import WeakValueDictionary

from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisError

from nlu.conversation import Notice
from nlu.dialog.state import Session, Swap, Timer
from nlu.sessions.codec import FORMAT_VERSION, SESSION, TIMER, check_version, readable_timers
from nlu.sessions.store import Bounds, Key, StoreError

_log = logging.getLogger(__name__)

_LEASE_SECONDS = 3.0
_POLL_SECONDS = 0.02
_TIMEOUT_SECONDS = 2.0

# KEYS: queue, leases, session. ARGV: ticket, lease in ms, "join" or "stay".
# Returns whether the ticket is first, and then the session; nothing when the ticket has lost its place.
_STAND = """
local clock = redis.call('TIME')
local now = clock[1] * 1000 + math.floor(clock[2] / 1000)
for _, lapsed in ipairs(redis.call('ZRANGEBYSCORE', KEYS[2], 0, now)) do
    if lapsed ~= ARGV[1] then
        redis.call('LREM', KEYS[1], 0, lapsed)
        redis.call('ZREM', KEYS[2], lapsed)
    end
end
if not redis.call('ZSCORE', KEYS[2], ARGV[1]) then
    if ARGV[3] ~= 'join' then return false end
    redis.call('RPUSH', KEYS[1], ARGV[1])
end
redis.call('ZADD', KEYS[2], now + ARGV[2], ARGV[1])
redis.call('PEXPIRE', KEYS[1], 20 * ARGV[2])
redis.call('PEXPIRE', KEYS[2], 20 * ARGV[2])
if redis.call('LINDEX', KEYS[1], 0) ~= ARGV[1] then return {0, false} end
return {1, redis.call('GET', KEYS[3])}
"""
# KEYS: queue, leases. ARGV: ticket.
_LEAVE = "redis.call('LREM', KEYS[1], 0, ARGV[1]) redis.call('ZREM', KEYS[2], ARGV[1])"
# KEYS: queue, session, the id's tenants. ARGV: ticket, tenant, session or "", ms to keep it.
_SAVE = """
if redis.call('LINDEX', KEYS[1], 0) ~= ARGV[1] then return 0 end
if ARGV[3] == '' then redis.call('DEL', KEYS[2]) return 1 end
redis.call('SET', KEYS[2], ARGV[3], 'PX', ARGV[4])
redis.call('SADD', KEYS[3], ARGV[2])
return redis.call('PEXPIRE', KEYS[3], ARGV[4])
"""
# KEYS: the tenant's timers, all timers by due time. ARGV: the old one or "", the new one or "", its due time, its data.
_SWAP = """
if ARGV[1] ~= '' then
    if redis.call('HDEL', KEYS[1], ARGV[1]) == 0 then return 0 end
    redis.call('ZREM', KEYS[2], ARGV[1])
end
if ARGV[2] ~= '' then
    redis.call('HSET', KEYS[1], ARGV[2], ARGV[4])
    redis.call('ZADD', KEYS[2], ARGV[3], ARGV[2])
end
return 1
"""


def _name(kind: str, *ids: str) -> str:
    """Ids are quoted, so that none can pose as part of another."""
    return f"tingdong:{kind}:{json.dumps(ids)}" if ids else f"tingdong:{kind}"


async def _reach(request: Awaitable[Any]) -> Any:
    task = asyncio.current_task()
    assert task
    cancelled_before = task.cancelling()
    try:
        return await request
    except (RedisError, OSError) as error:
        raise StoreError(f"Redis cannot be used: {error}") from None
    finally:
        if task.cancelling() > cancelled_before:  # the client's asyncio.wait_for can swallow this on Python 3.11
            raise asyncio.CancelledError


class RedisStore:
    shared = True

    def __init__(self, url: str, bounds: Bounds, lease_seconds: float = _LEASE_SECONDS) -> None:
        try:
            pool = BlockingConnectionPool.from_url(
                url,
                timeout=5 * _TIMEOUT_SECONDS,
                socket_timeout=_TIMEOUT_SECONDS,
                socket_connect_timeout=_TIMEOUT_SECONDS,
                retry=Retry(NoBackoff(), 0),  # a command whose answer was lost may have run
            )
        except ValueError:
            raise StoreError("the Redis address is not valid. Write it as redis://127.0.0.1:6379/0.") from None
        self.redis = Redis.from_pool(pool)
        self.bounds, self.lease_seconds = bounds, lease_seconds
        self.stand, self.save, self._leave, self._swap = map(self.redis.register_script, (_STAND, _SAVE, _LEAVE, _SWAP))
        self._channel = _name("notices", str(pool.connection_kwargs.get("db", 0)))  # channels span all databases
        self._joining: WeakValueDictionary[Key, asyncio.Lock] = WeakValueDictionary()

    async def open(self, on_notice: Callable[[Notice], None]) -> None:
        """Opens even while Redis is down, since a stop must go through without it."""
        try:
            version = await _reach(self.redis.set(_name("version"), FORMAT_VERSION, nx=True, get=True))
        except StoreError as error:
            _log.error("%s", error)
        else:
            check_version("Redis", int(version or FORMAT_VERSION))
        tried = asyncio.Event()
        self._listener = asyncio.create_task(self._listen(on_notice, tried))
        await tried.wait()

    async def _listen(self, on_notice: Callable[[Notice], None], tried: asyncio.Event) -> None:
        while True:
            with suppress(StoreError, RedisError, ValueError):
                async with self.redis.pubsub() as channel:
                    await _reach(channel.subscribe(self._channel))
                    while True:
                        message = await _reach(channel.get_message(timeout=10))
                        tried.set()
                        if message is None:
                            await _reach(channel.ping())  # finds out that a connection has silently gone
                        elif message["type"] == "message":
                            on_notice(Notice.model_validate_json(message["data"]))
            tried.set()
            await asyncio.sleep(0.2)

    async def close(self) -> None:
        self._listener.cancel()
        await asyncio.wait([self._listener])
        await self.redis.aclose()

    @asynccontextmanager
    async def queue(self, key: Key, *, interrupts: bool = False) -> AsyncIterator["_Place"]:
        place = _Place(self, key, interrupts)
        async with self._joining.setdefault(key, asyncio.Lock()):  # two connections could overtake each other
            place.first = await place.stand("join")
        renewing = asyncio.create_task(place.renew())
        try:
            yield place
        finally:
            renewing.cancel()
            with suppress(StoreError):  # the lease runs out by itself
                await _reach(self._leave([place.queue, place.leases], [place.ticket]))

    async def load(self, key: Key) -> Session | None:
        data = await _reach(self.redis.get(_name("session", *key)))
        return SESSION.decode(data) if data else None

    async def tenants_of(self, session_id: str) -> list[str]:
        tenants = [tenant.decode() for tenant in await _reach(self.redis.smembers(_name("tenants", session_id)))]
        return [tenant for tenant in tenants if await _reach(self.redis.exists(_name("session", tenant, session_id)))]

    async def timers(self, tenant_id: str) -> list[Timer]:
        return readable_timers(await _reach(self.redis.hvals(_name("timers", tenant_id))))

    async def due_timers(self, now: float) -> list[Timer]:
        due = await _reach(self.redis.zrangebyscore(_name("due"), "-inf", now))
        found = [await _reach(self.redis.hget(_name("timers", json.loads(entry)[0]), entry)) for entry in due]
        return readable_timers(filter(None, found))

    async def swap_timer(self, swap: Swap) -> bool:
        timer = swap.new or swap.old
        assert timer
        old, new = (json.dumps([each.tenant_id, each.id]) if each else "" for each in (swap.old, swap.new))
        values = old, new, "+inf" if timer.due is None else timer.due, TIMER.encode(timer)
        return bool(await _reach(self._swap([_name("timers", timer.tenant_id), _name("due")], values)))

    async def claim(self, name: str, value: str, seconds: float, *, overwrite: bool = False) -> str | None:
        held = await _reach(
            self.redis.set(_name("claim", name), value, px=round(seconds * 1000), nx=not overwrite, get=True)
        )
        return None if held is None else str(held, "utf-8")

    async def publish(self, notice: Notice) -> None:
        await _reach(self.redis.publish(self._channel, notice.model_dump_json()))


class _Place:
    first: bool

    def __init__(self, store: RedisStore, key: Key, interrupts: bool) -> None:
        self._store, self._key = store, key
        self.ticket = ("!" if interrupts else "") + uuid4().hex
        self.queue, self.leases, self._session = (_name(kind, *key) for kind in ("queue", "leases", "session"))

    async def stand(self, how: str) -> bool:
        """Renew the lease. True when nobody is ahead."""
        values = self.ticket, round(self._store.lease_seconds * 1000), how
        if not (answer := await _reach(self._store.stand([self.queue, self.leases, self._session], values))):
            raise StoreError("the turn lost its place in Redis")
        first, self._data = answer
        return bool(first)

    async def renew(self) -> None:
        while True:
            await asyncio.sleep(self._store.lease_seconds / 4)
            with suppress(StoreError):  # the next save tells
                await self.stand("stay")

    async def wait(self) -> Session:
        while not self.first and not await self.stand("stay"):  # noqa: ASYNC110 (those ahead may be in other processes)
            await asyncio.sleep(_POLL_SECONDS)
        return SESSION.decode(self._data) if self._data else Session()

    async def save(self, session: Session | None) -> None:
        keys = self.queue, self._session, _name("tenants", self._key.session_id)
        data = SESSION.encode(session) if session else b""
        values = self.ticket, self._key.tenant_id, data, round(self._store.bounds.idle_seconds * 1000)
        if not await _reach(self._store.save(keys, values)):
            raise StoreError("the turn lost its place in Redis")

    async def superseded(self) -> None:
        while True:
            with suppress(StoreError):
                behind = await _reach(self._store.redis.lrange(self.queue, 1, -1))
                if any(ticket.startswith(b"!") for ticket in behind):
                    return
            await asyncio.sleep(5 * _POLL_SECONDS)
