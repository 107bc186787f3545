"""A store in one file, which survives a killed process."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import Any, TypeVar

from nlu.conversation import Notice
from nlu.dialog.state import Session, Swap, Timer
from nlu.sessions.codec import FORMAT_VERSION, SESSION, TIMER, check_version, readable_timers
from nlu.sessions.local import LocalStore
from nlu.sessions.store import Bounds, Key, StoreError

T = TypeVar("T")

_APPLICATION_ID = int.from_bytes(b"TDNG")
_SWEEP_SECONDS = 600
_SCHEMA = f"""
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    BEGIN IMMEDIATE;
    PRAGMA application_id = {_APPLICATION_ID};
    PRAGMA user_version = {FORMAT_VERSION};
    CREATE TABLE IF NOT EXISTS sessions (id TEXT, tenant TEXT, expires REAL, data BLOB, PRIMARY KEY (id, tenant));
    CREATE TABLE IF NOT EXISTS timers (id TEXT PRIMARY KEY, tenant TEXT, due REAL, data BLOB);
    CREATE INDEX IF NOT EXISTS timers_by_due ON timers (due);
    CREATE INDEX IF NOT EXISTS timers_by_tenant ON timers (tenant);
    CREATE TABLE IF NOT EXISTS claims (name TEXT PRIMARY KEY, expires REAL, value TEXT);
    COMMIT;
"""


class SqliteStore(LocalStore):
    def __init__(self, path: Path, bounds: Bounds) -> None:
        super().__init__()
        self._path, self._bounds = path, bounds
        self._swept = float("-inf")

    async def open(self, on_notice: Callable[[Notice], None]) -> None:
        await super().open(on_notice)
        self._thread = ThreadPoolExecutor(1, "sqlite")  # a slow disk must not hold up the event loop
        try:
            await self._in_thread(self._connect)
        except StoreError:
            self._thread.shutdown()
            raise

    def _connect(self) -> None:
        if self._path.exists():
            self._inspect()
        else:
            self._path.touch(0o600)  # it holds what people said
        self._db = sqlite3.connect(self._path, isolation_level="IMMEDIATE")
        self._db.executescript(_SCHEMA)

    def _inspect(self) -> None:
        """Read-only, so that a file which is refused stays as it was."""
        with closing(sqlite3.connect(f"{self._path.absolute().as_uri()}?mode=ro", uri=True)) as db:
            health, owner, version, tables = db.execute(
                "SELECT *, (SELECT count(*) FROM sqlite_master) "
                "FROM pragma_quick_check(1), pragma_application_id, pragma_user_version"
            ).fetchone()
        if health != "ok":
            raise sqlite3.DatabaseError("it is corrupt")
        if tables and owner != _APPLICATION_ID:
            raise sqlite3.DatabaseError("it is another program's database")
        check_version(self._path, version)

    async def close(self) -> None:
        await self._in_thread(self._db.close)
        self._thread.shutdown()

    async def _in_thread(self, work: Callable[[], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        except (sqlite3.Error, OSError) as error:
            raise StoreError(f"{self._path}: cannot keep sessions, and was left as it is: {error}") from None

    async def _run(self, statement: str, *values: object) -> list[Any]:
        """The first column of what one statement gives."""

        def run() -> list[Any]:
            with self._db:
                return [row[0] for row in self._db.execute(statement, values)]

        return await self._in_thread(run)

    async def load(self, key: Key) -> Session | None:
        found = await self._run(
            "SELECT data FROM sessions WHERE tenant = ? AND id = ? AND expires > ?", *key, self._bounds.clock()
        )
        return SESSION.decode(found[0]) if found else None

    async def write(self, key: Key, session: Session | None) -> None:
        now = self._bounds.clock()
        if session is None:
            await self._run("DELETE FROM sessions WHERE tenant = ? AND id = ?", *key)
        else:
            row = *key, now + self._bounds.idle_seconds, SESSION.encode(session)
            await self._run("REPLACE INTO sessions (tenant, id, expires, data) VALUES (?, ?, ?, ?)", *row)
        if now - self._swept > _SWEEP_SECONDS:
            self._swept = now
            await self._run("DELETE FROM sessions WHERE expires <= ?", now)
            await self._run("DELETE FROM claims WHERE expires <= ?", now)

    async def tenants_of(self, session_id: str) -> list[str]:
        return await self._run(
            "SELECT tenant FROM sessions WHERE id = ? AND expires > ?", session_id, self._bounds.clock()
        )

    async def timers(self, tenant_id: str) -> list[Timer]:
        return readable_timers(await self._run("SELECT data FROM timers WHERE tenant = ?", tenant_id))

    async def due_timers(self, now: float) -> list[Timer]:
        return readable_timers(await self._run("SELECT data FROM timers WHERE due <= ? ORDER BY due", now))

    async def swap_timer(self, swap: Swap) -> bool:
        def run() -> bool:
            with self._db:
                if swap.old and not self._db.execute("DELETE FROM timers WHERE id = ?", [swap.old.id]).rowcount:
                    return False
                if new := swap.new:
                    row = new.id, new.tenant_id, new.due, TIMER.encode(new)
                    self._db.execute("REPLACE INTO timers VALUES (?, ?, ?, ?)", row)
                return True

        return await self._in_thread(run)

    async def claim(self, name: str, value: str, seconds: float, *, overwrite: bool = False) -> str | None:
        now = self._bounds.clock()

        def run() -> str | None:
            with self._db:
                self._db.execute("DELETE FROM claims WHERE name = ? AND expires <= ?", (name, now))
                held = self._db.execute("SELECT value FROM claims WHERE name = ?", [name]).fetchone()
                if overwrite or not held:
                    self._db.execute("REPLACE INTO claims VALUES (?, ?, ?)", (name, now + seconds, value))
                return held[0] if held else None

        return await self._in_thread(run)
