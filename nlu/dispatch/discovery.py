"""Sites that come from the servers, and are kept fresh in the background."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace

from nlu.dispatch.connection import Connection, wait_for
from nlu.dispatch.merging import Part, merge_site
from nlu.dispatch.outcome import CallError
from nlu.engine import Engine
from nlu.errors import FileError, InputError
from nlu.site import Site

log = logging.getLogger(__name__)

_RETRY_SECONDS = 3.0

Ask = Callable[[Connection, Site], Awaitable[list[Part]]]


class Discovery:
    """Lays what each server knows under the engine's own sites. What a server last said stands while it is down."""

    def __init__(self, engine: Engine, servers: Sequence[Connection], ask: Ask) -> None:
        self.problems: dict[str, str] = {}
        """By server: why its part of a site could not be read."""
        self._engine = engine
        self._servers = servers
        self._ask = ask
        self._written: dict[str | None, Site | None] = {}
        self._published: dict[str | None, Site] = {}
        self._found: dict[str | None, dict[str, list[Part]]] = {}
        self._swapping = asyncio.Lock()
        self._tasks: list[asyncio.Task[None]] = []
        self._claim_tenants()

    async def start(self) -> None:
        await asyncio.gather(*map(self.refresh, self._servers))
        self._tasks = [asyncio.create_task(self._keep_fresh(server)) for server in self._servers]

    async def aclose(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def refresh(self, server: Connection) -> None:
        server.reconnected.clear()
        if server.problem:
            return
        problem = None
        for site in self._engine.sites:
            if server.serves(site.tenant_id or ""):
                try:
                    await self._swap(site.tenant_id, server, await self._ask(server, site))
                except (CallError, FileError) as error:
                    problem = str(error)
                except Exception as error:  # a reply of a shape that no adapter foresaw must not end the refreshing
                    log.debug("server %s: reading the site failed", server.name, exc_info=True)
                    problem = f"its reply was not understood ({error!r})"
        if problem is None:
            self.problems.pop(server.name, None)
        elif problem != self.problems.get(server.name):
            self.problems[server.name] = problem
            log.warning("server %s: the site could not be read: %s", server.name, problem)

    def _claim_tenants(self) -> None:
        """Each tenant that a server names gets a site now, so that it is known even while its servers are down."""
        sites = {site.tenant_id: site for site in self._engine.sites}
        named = {tenant: None for server in self._servers if server.settings for tenant in server.settings.tenant_id}
        missing = [tenant for tenant in named if tenant not in sites]
        for tenant in missing:
            self._engine.set_site(replace(sites.get(None, Site()), tenant_id=tenant))
        if missing and None in sites:
            self._engine.remove_site(None)
        if not named and not sites:
            for server in self._servers:
                if not all(binding.checks_tenant for binding in server.bindings):
                    raise InputError(f"server {server.name} needs a tenant_id: the tenant whose site it is to read")
            self._engine.set_site(Site())

    async def _keep_fresh(self, server: Connection) -> None:
        assert server.settings
        while True:
            period = server.settings.refresh
            await wait_for(server.reconnected, min(period, _RETRY_SECONDS) if server.name in self.problems else period)
            await self.refresh(server)

    async def _swap(self, tenant_id: str | None, server: Connection, parts: list[Part]) -> None:
        async with self._swapping:
            if (current := self._current(tenant_id)) is None:  # the host removed the tenant
                return
            if current is not self._published.get(tenant_id):  # the host's own, first or since
                self._written[tenant_id] = current
            elif self._found[tenant_id].get(server.name) == parts:
                return
            found = self._found.get(tenant_id, {}) | {server.name: parts}
            in_order = [part for each in self._servers for part in found.get(each.name, ())]
            site = await asyncio.to_thread(merge_site, tenant_id, in_order, self._written[tenant_id])
            if self._current(tenant_id) is current:
                self._engine.set_site(site)
                self._found[tenant_id], self._published[tenant_id] = found, site

    def _current(self, tenant_id: str | None) -> Site | None:
        return next((site for site in self._engine.sites if site.tenant_id == tenant_id), None)
