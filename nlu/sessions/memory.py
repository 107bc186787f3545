"""The default store, which ends with the process."""

from collections import OrderedDict

from nlu.dialog.state import Session, Swap, Timer
from nlu.sessions.local import LocalStore
from nlu.sessions.store import Bounds, Key

_CLAIMS_KEPT = 10_000


class MemoryStore(LocalStore):
    def __init__(self, bounds: Bounds) -> None:
        super().__init__()
        self._bounds = bounds
        self._sessions: OrderedDict[Key, tuple[float, Session]] = OrderedDict()  # the longest idle first
        self._timers: dict[str, dict[str, Timer]] = {}
        self._claims: OrderedDict[str, tuple[float, str]] = OrderedDict()

    async def close(self) -> None:
        pass

    async def load(self, key: Key) -> Session | None:
        self._forget_old()
        return self._sessions[key][1] if key in self._sessions else None

    async def write(self, key: Key, session: Session | None) -> None:
        self._sessions.pop(key, None)
        if session is not None:
            self._sessions[key] = self._bounds.clock(), session

    async def tenants_of(self, session_id: str) -> list[str]:
        self._forget_old()
        return [key.tenant_id for key in self._sessions if key.session_id == session_id]

    def _forget_old(self) -> None:
        idle_since = self._bounds.clock() - self._bounds.idle_seconds
        sessions = self._sessions
        while sessions and (len(sessions) > self._bounds.sessions or next(iter(sessions.values()))[0] <= idle_since):
            sessions.popitem(last=False)

    async def timers(self, tenant_id: str) -> list[Timer]:
        return list(self._timers.get(tenant_id, {}).values())

    async def due_timers(self, now: float) -> list[Timer]:
        timers = (timer for of_tenant in self._timers.values() for timer in of_tenant.values())
        return sorted((t for t in timers if t.due is not None and t.due <= now), key=lambda timer: timer.due or 0)

    async def swap_timer(self, swap: Swap) -> bool:
        if old := swap.old:
            if not self._timers.get(old.tenant_id, {}).pop(old.id, None):
                return False
            if not self._timers[old.tenant_id]:
                del self._timers[old.tenant_id]
        if new := swap.new:
            self._timers.setdefault(new.tenant_id, {})[new.id] = new
        return True

    async def claim(self, name: str, value: str, seconds: float, *, overwrite: bool = False) -> str | None:
        now = self._bounds.clock()
        expires, held = self._claims.get(name, (now, ""))
        if overwrite or expires <= now:
            self._claims[name] = now + seconds, value
            self._claims.move_to_end(name)
        if len(self._claims) > _CLAIMS_KEPT:
            self._claims.popitem(last=False)
        return held if expires > now else None
