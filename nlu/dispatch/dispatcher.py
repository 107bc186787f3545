"""The one door to the world, for turns, timers and undo alike."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any, Self

from nlu.dispatch.outcome import Call, Outcome, State
from nlu.dispatch.server import CallTool, Tool
from nlu.dispatch.settings import ServerSettings
from nlu.engine import Engine
from nlu.result import Frame


class Dispatcher:
    """Carries out frames. A server's fault never raises: it is in the outcome.

    With neither `servers` nor `call_tool`, the simulators serve. With `servers`, each tenant's site is read from
    them, laid under the engine's own site for that tenant, and kept fresh: for no site file, pass `Engine([])`.
    """

    def __init__(
        self,
        engine: Engine,
        servers: Mapping[str, ServerSettings] | None = None,
        *,
        call_tool: CallTool | None = None,
        bindings: str | Sequence[str] = (),
    ) -> None: ...

    async def __aenter__(self) -> Self:
        """Connect, and read the sites. Entering and leaving need not be in one task."""

    async def __aexit__(self, *exc_info: object) -> None: ...

    def simulated(self, tenant_id: str) -> bool:
        """Whether no real server is behind the tenant."""

    def intents(self, tenant_id: str) -> frozenset[str]:
        """The intents that something serves. Any other is `unavailable`."""

    async def run(
        self, frame: Frame, tenant_id: str, now: datetime, *, area: str | None = None, calls: list[Call] | None = None
    ) -> Outcome:
        """Note the state before, call, and read back. `calls` gets each call as it is made."""

    async def read(
        self, ids: Sequence[str], tenant_id: str, now: datetime, *, calls: list[Call] | None = None
    ) -> dict[str, State]:
        """The live states of robots, devices and things. One that cannot be read is left out."""

    async def snapshot(self, tenant_id: str, now: datetime) -> dict[str, list[State]]:
        """Every one of the site's `robots` and `devices`, with its live state."""

    def unbound_tools(self, tenant_id: str) -> list[Tool]:
        """The tools that the tenant's servers list and no binding covers."""

    async def call_unbound(
        self, tool: str, arguments: dict[str, Any], tenant_id: str, now: datetime, *, calls: list[Call] | None = None
    ) -> Call:
        """Call one of `unbound_tools`. A failure is a call that is not `ok`."""
