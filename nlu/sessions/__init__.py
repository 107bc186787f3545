"""Where sessions and timers are kept: in memory, in SQLite or in Redis, behind the interface in `store`."""

from pathlib import Path

from nlu.errors import MissingExtraError
from nlu.sessions.memory import MemoryStore
from nlu.sessions.store import Bounds, CorruptError, Key, Place, Store, StoreError

__all__ = ["Bounds", "CorruptError", "Key", "Place", "Store", "StoreError", "make_store"]


def make_store(address: str, bounds: Bounds) -> Store:
    """The store at `memory`, `sqlite:///file` or `redis://host`, not yet open."""
    if address == "memory":
        return MemoryStore(bounds)
    if address.startswith("sqlite:///"):
        from nlu.sessions.sqlite import SqliteStore

        return SqliteStore(Path(address.removeprefix("sqlite:///")), bounds)
    if address.startswith(("redis://", "rediss://")):
        try:
            from nlu.sessions.redis import RedisStore
        except ModuleNotFoundError:
            raise MissingExtraError("Keeping sessions in Redis", "redis") from None
        return RedisStore(address, bounds)
    raise StoreError("sessions should be memory, sqlite:///FILE or redis://HOST:PORT/DB")
