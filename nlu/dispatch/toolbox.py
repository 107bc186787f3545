"""What an adapter works with: one tenant's servers, for the length of one frame."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from nlu.dispatch.binding import Binding, CallSpec, fits
from nlu.dispatch.outcome import Call, CallError, State
from nlu.dispatch.server import Server
from nlu.pack import IntentSpec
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
    intents: Mapping[str, IntentSpec] = field(default_factory=dict)

    def on(self, route: Route) -> "Toolbox":
        """The same, narrowed to one route's server and binding."""
        return replace(self, links=[(route.server, route.binding)])

    def routes(self, name: str, slots: Mapping[str, Any] | None = None) -> list[Route]:
        """Each server's first way to make a call; with `slots`, the first whose `when` fits them.

        A server that was never reached may have any tool. It stands in, to fail as `unreachable`, unless another
        server with its binding lists the tool.
        """
        found = []
        for server, binding in self.links:
            for rank, spec in enumerate(binding.calls.get(name, ())):
                if (slots is None or fits(spec.when, slots)) and (tool := server.find(spec.tool)):
                    found.append(((server.tools is None, rank), Route(server, binding, spec, tool)))
                    break
        if len(found) < 2:
            return [route for _, route in found]
        routes = [route for _, route in sorted(found, key=lambda pair: pair[0])]
        listed = {route.binding.name for route in routes if route.server.tools is not None}
        return [route for route in routes if route.server.tools is not None or route.binding.name not in listed]

    def route(self, name: str, slots: Mapping[str, Any] | None = None) -> Route | None:
        return next(iter(self.routes(name, slots)), None)

    async def rows(self, route: Route, slots: Mapping[str, Any] | None = None) -> list[State]:
        """Make a call by its tables: slots to arguments, and the reply to rows. Raises CallError."""
        arguments = route.spec.fill({"tenant_id": self.tenant_id, **(slots or {})})
        reply = await self.call(route.server, route.tool, arguments, reads=route.spec.reads, binding=route.binding)
        try:
            return route.spec.rows(reply)
        except CallError as error:
            raise self.bad_reply(route, error.detail) from None

    def bad_reply(self, route: Route, problem: str) -> CallError:
        """The error for a reply that came just now and makes no sense. Its call no longer counts as `ok`."""
        log.warning("server %s: %s", route.server.name, problem)
        next(call for call in reversed(self.calls) if call.tool == route.tool).ok = False
        return CallError("bad_reply", problem, in_doubt=not route.spec.reads)

    async def call(
        self, server: Server, tool: str, arguments: dict[str, Any], *, reads: bool, binding: Binding | None = None
    ) -> Any:
        """A tool's whole reply. A read that lost its connection is tried again, a change never."""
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
        try:
            if binding:
                binding.failure.check(call.result)
        except CallError as error:
            log.log(logging.WARNING if error.in_doubt else logging.INFO, "server %s: %s: %s", server.name, tool, error)
            raise
        call.ok = True
        return call.result
