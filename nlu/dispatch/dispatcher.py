"""Sends each frame to the server and adapter that serve it, and reads the state back."""

import asyncio
import logging
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any, Self

from nlu.dispatch.adapter import Adapter, load_adapter
from nlu.dispatch.binding import Binding, load_bindings
from nlu.dispatch.connection import Connection
from nlu.dispatch.discovery import Discovery
from nlu.dispatch.host import HostServer
from nlu.dispatch.merging import Part
from nlu.dispatch.outcome import Call, CallError, Effect, Outcome, State
from nlu.dispatch.server import CallTool, Server, Tool
from nlu.dispatch.settings import ServerSettings
from nlu.dispatch.toolbox import Toolbox
from nlu.dispatch.unbound import check_tenant
from nlu.engine import Engine
from nlu.errors import InputError
from nlu.files import did_you_mean
from nlu.result import Frame
from nlu.simulators import fleet, home
from nlu.site import Site

log = logging.getLogger(__name__)

ANY_TENANT = "default"
"""The name under which a site with no tenant_id is read from its servers."""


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
    ) -> None:
        self._engine = engine
        self._bindings = load_bindings(engine.packs)
        if bool(call_tool) != bool(bindings):
            raise InputError(f"call_tool and bindings go together. The bindings are: {', '.join(self._bindings)}.")
        self._connections = [Connection(n, self._named(s.bindings), s) for n, s in (servers or {}).items()]
        self._discovery = Discovery(engine, self._connections, self._discover) if servers else None
        if not servers and not call_tool:
            self._connections = self._simulators()
        host = [HostServer(call_tool, self._named(bindings))] if call_tool else []
        self.servers: tuple[Server, ...] = (*self._connections, *host)
        names = {binding.adapter for server in self.servers for binding in server.bindings}
        # A user's own table for an intent goes before a built-in adapter's.
        self._adapters = {name: load_adapter(name) for name in sorted(names, key=lambda name: (name != "plain", name))}

    async def __aenter__(self) -> Self:
        """Connect, and read the sites. Entering and leaving need not be in one task."""
        try:
            await asyncio.gather(*(connection.start() for connection in self._connections))
            if self._discovery:
                await self._discovery.start()
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *exc_info: object) -> None:
        if self._discovery:
            await self._discovery.aclose()
        await asyncio.gather(*(part.aclose() for part in self._connections))
        await asyncio.gather(*(part.aclose() for part in self._adapters.values()))

    def simulated(self, tenant_id: str) -> bool:
        """Whether no real server is behind the tenant."""
        servers = [server for server in self.servers if server.serves(tenant_id)]
        return bool(servers) and all(server.simulated for server in servers)

    def intents(self, tenant_id: str) -> frozenset[str]:
        """The intents that something serves. Any other is `unavailable`."""
        return frozenset(name for adapter, tools in self._toolboxes(tenant_id) for name in adapter.intents(tools))

    async def run(
        self, frame: Frame, tenant_id: str, now: datetime, *, area: str | None = None, calls: list[Call] | None = None
    ) -> Outcome:
        """Note the state before, call, and read back. `calls` gets each call as it is made."""
        for adapter, tools in self._toolboxes(tenant_id, now, calls, area):
            if adapter.serves(frame.intent, tools):
                outcome = await _run(adapter, frame, tools)
                outcome.simulated = all(server.simulated for server, _ in tools.links)
                return outcome
        return Outcome(frame, effects=[Effect("unavailable")], simulated=self.simulated(tenant_id))

    async def read(
        self, ids: Sequence[str], tenant_id: str, now: datetime, *, calls: list[Call] | None = None
    ) -> dict[str, State]:
        """The live states of robots, devices and things. One that cannot be read is left out."""
        states: dict[str, State] = {}
        for adapter, tools in self._toolboxes(tenant_id, now, calls):
            with suppress(CallError):
                states = await adapter.read(ids, tools) | states
        return states

    async def snapshot(self, tenant_id: str, now: datetime) -> dict[str, list[State]]:
        """Every one of the site's `robots` and `devices`, with its live state."""
        site = self._engine.reader(tenant_id).site
        states = await self.read([thing.id for thing in (*site.robots, *site.devices)], tenant_id, now)
        return {
            group: [{"id": thing.id, "name": thing.name} | states.get(thing.id, {}) for thing in things]
            for group, things in (("robots", site.robots), ("devices", site.devices))
        }

    def problems(self) -> dict[str, str]:
        """By server: why it cannot be used just now, or why the site could not be read from it."""
        down = {server.name: server.problem for server in self.servers if server.problem}
        unread = self._discovery.problems if self._discovery else {}
        return {name: f"the site could not be read: {why}" for name, why in unread.items()} | down

    def site_is_incomplete(self, tenant_id: str) -> bool:
        """Whether a server of the tenant has yet to say what it has, so that an unknown name may well exist."""
        problems, empty = self.problems(), not self._engine.reader(tenant_id).site.by_id
        troubled = (server for server in self._connections if server.name in problems and server.serves(tenant_id))
        return any(server.tools is None or empty for server in troubled)

    def unbound_tools(self, tenant_id: str) -> list[Tool]:
        """The tools that the tenant's servers list and no binding covers."""
        return [tool for _, tool in self._unbound(tenant_id).values()]

    async def call_unbound(
        self, tool: str, arguments: dict[str, Any], tenant_id: str, now: datetime, *, calls: list[Call] | None = None
    ) -> Call:
        """Call one of `unbound_tools`. A failure is a call that is not `ok`. No other tenant can be named."""
        if not (found := self._unbound(tenant_id).get(tool)):
            return Call(tool, arguments, {"error": "not_found: no such tool"})
        server, listed = found
        scoped = "tenant_id" in listed.input_schema.get("properties", {})
        arguments = arguments | ({"tenant_id": tenant_id} if scoped or "tenant_id" in arguments else {})
        try:
            for adapter, tools in self._toolboxes(tenant_id, now, calls):
                if any(own is server and not binding.checks_tenant for own, binding in tools.links):
                    await check_tenant(arguments, scoped, adapter, tools)
        except CallError as error:
            return Call(tool, arguments, {"error": f"rejected: {error.detail or error.cause}"})
        tools = Toolbox((), tenant_id, self._engine.reader(tenant_id).site, now, calls=[] if calls is None else calls)
        with suppress(CallError):
            await tools.call(server, tool, arguments, reads=listed.read_only, binding=next(iter(server.bindings), None))
        return next(call for call in reversed(tools.calls) if call.arguments is arguments)

    def _unbound(self, tenant_id: str) -> dict[str, tuple[Server, Tool]]:
        found: dict[str, tuple[Server, Tool]] = {}
        for server in reversed(self.servers):
            if server.tools and server.serves(tenant_id):
                ways = (way for binding in server.bindings for ways in binding.calls.values() for way in ways)
                bound = {server.find(way.tool) for way in ways}
                found |= {name: (server, tool) for name, tool in server.tools.items() if name not in bound}
        return found

    def _toolboxes(
        self, tenant_id: str, now: datetime | None = None, calls: list[Call] | None = None, area: str | None = None
    ) -> Iterator[tuple[Adapter, Toolbox]]:
        reader = self._engine.reader(tenant_id)
        site = reader.site
        now = now.astimezone(site.tzinfo) if now else datetime.now(site.tzinfo)
        links = [
            (server, binding) for server in self.servers if server.serves(tenant_id) for binding in server.bindings
        ]
        for name, adapter in self._adapters.items():
            if own := [link for link in links if link[1].adapter == name]:
                yield adapter, Toolbox(own, tenant_id, site, now, area, [] if calls is None else calls, reader.intents)

    async def _discover(self, server: Server, site: Site) -> list[Part]:
        tenant_id, now = site.tenant_id or ANY_TENANT, datetime.now(site.tzinfo)
        return [
            await self._adapters[binding.adapter].discover(Toolbox([(server, binding)], tenant_id, site, now))
            for binding in server.bindings
        ]

    def _named(self, names: str | Sequence[str]) -> list[Binding]:
        names = [names] if isinstance(names, str) else names
        for name in names:
            if name not in self._bindings:
                fix = did_you_mean(name, self._bindings) or f" There are: {', '.join(self._bindings)}."
                raise InputError(f"no pack has a binding named {name}.{fix}")
        return [self._bindings[name] for name in names]

    def _simulators(self) -> list[Connection]:
        def site_of(tenant_id: str | None) -> Site:
            return self._engine.reader(tenant_id).site

        simulators = [
            Connection("fleet simulator", self._named(["gaoxian", "ecovacs"]), fleet.build_server(site_of)),
            Connection("home simulator", self._named(["home-assistant"]), home.build_server(site_of)),
        ]
        for simulator in simulators:
            simulator.simulated = True
        return simulators


async def _run(adapter: Adapter, frame: Frame, tools: Toolbox) -> Outcome:
    try:
        return await adapter.run(frame, tools)
    except CallError as error:
        return Outcome(frame, effects=[error.effect()])
    except (LookupError, TypeError, ValueError, AttributeError) as error:  # a reply of a shape that nothing foresaw
        log.warning("%s: a reply was not understood: %r", frame.intent, error)
        log.debug("where it was not understood", exc_info=True)
        reads = frame.intent in tools.intents and tools.intents[frame.intent].reads
        return Outcome(frame, effects=[CallError("bad_reply", in_doubt=not reads).effect()])
