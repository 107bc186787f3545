"""What an adapter works with: one tenant's servers, for the length of one frame."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from nlu.dispatch.binding import Binding, CallSpec, fits
from nlu.dispatch.outcome import Call, CallError, State
from nlu.dispatch.server import Server
from nlu.site import Site

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Route:
    """A call of a binding, on a server that lists its tool."""

    server: Server
    binding: Binding
    spec: CallSpec
    tool: str
    """The server's own name for it."""


@dataclass
class Toolbox:
    """The servers and bindings of one adapter that serve one tenant. Every call through it is recorded."""

    links: Sequence[tuple[Server, Binding]]
    tenant_id: str
    site: Site
    now: datetime
    area: str | None = None
    calls: list[Call] = field(default_factory=list)

    def routes(self, name: str, slots: Mapping[str, Any] | None = None) -> list[Route]:
        """Each server's first way to make a call; with `slots`, the first whose `when` fits them.

        A server that was never reached may have any tool, so it comes last and its calls fail as `unreachable`.
        """
        found = []
        for server, binding in self.links:
            for spec in binding.calls.get(name, ()):
                if (slots is None or fits(spec.when, slots)) and (tool := server.find(spec.tool)):
                    found.append(Route(server, binding, spec, tool))
                    break
        return sorted(found, key=lambda route: route.server.tools is None)

    def route(self, name: str, slots: Mapping[str, Any] | None = None) -> Route | None:
        return next(iter(self.routes(name, slots)), None)

    async def rows(self, route: Route, slots: Mapping[str, Any] | None = None) -> list[State]:
        """Make a call by its tables: slots to arguments, and the reply to rows. Raises CallError."""
        arguments = route.spec.fill({"tenant_id": self.tenant_id, **(slots or {})})
        reply = await self.call(route.server, route.tool, arguments, reads=route.spec.reads, binding=route.binding)
        try:
            return route.spec.rows(reply)
        except CallError as error:
            log.warning("server %s: %s", route.server.name, error.detail)
            next(call for call in reversed(self.calls) if call.arguments is arguments).ok = False
            raise

    async def call(
        self, server: Server, tool: str, arguments: dict[str, Any], *, reads: bool, binding: Binding | None = None
    ) -> Any:
        """A tool's whole reply. A read that lost its connection is tried once more, a change never. Raises CallError."""
        try:
            return await self._attempt(server, tool, arguments, binding)
        except CallError as error:
            retry = reads and error.in_doubt and error.cause == "unreachable"
            error.in_doubt &= not reads
            if not retry:
                raise
        try:
            return await self._attempt(server, tool, arguments, binding)
        except CallError as error:
            raise CallError(error.cause, error.detail) from None

    async def _attempt(self, server: Server, tool: str, arguments: dict[str, Any], binding: Binding | None) -> Any:
        call = Call(tool, arguments)
        self.calls.append(call)
        try:
            call.result = await server.call(tool, arguments, self.tenant_id, self.now)
        except CallError as error:
            call.result = {"error": str(error)}
            raise
        if binding:
            binding.failure.check(call.result)
        call.ok = True
        return call.result
