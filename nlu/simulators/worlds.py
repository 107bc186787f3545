"""What the simulators share: one world for each tenant, behind an MCP server."""

import json
import math
from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import datetime
from typing import Any, Generic, Protocol, TypeVar

from mcp import types
from mcp.server import Server

from nlu.errors import NluError
from nlu.simulators import NOW_KEY, SIMULATOR_PREFIX, TENANT_KEY
from nlu.site import Site

SiteOf = Callable[[str | None], Site]
"""A tenant's site. Raises UnknownTenantError."""

WORLDS_KEPT = 10_000
"""The demo site serves any tenant, so past this many, the world that was longest unused starts afresh."""


class RefusalError(Exception):
    """Raised by a world to answer with `isError` and this text."""


def usable(state: Mapping[str, Any], numbers: Collection[str]) -> dict[str, Any]:
    """A thing's starting state, less what a world cannot work with, such as `battery: n/a`."""

    def is_number(value: object) -> bool:
        return isinstance(value, int | float) and not isinstance(value, bool) and math.isfinite(value)

    def is_plain(value: object) -> bool:
        return (
            all(map(is_plain, value)) if isinstance(value, list) else isinstance(value, str | bool) or is_number(value)
        )

    return {key: value for key, value in state.items() if (is_number if key in numbers else is_plain)(value)}


class World(Protocol):
    def reseed(self, site: Site) -> None:
        """The host replaced the site: keep the state of what is still there, and seed what is new."""

    def call(self, tool: str, arguments: dict[str, Any], now: datetime) -> Any:
        """A tool's reply, which is sent as JSON text."""


W = TypeVar("W", bound=World)


class Worlds(Generic[W]):
    """Each tenant's world, made when it is first asked for."""

    def __init__(self, site_of: SiteOf, make: Callable[[Site], W]) -> None:
        self._site_of = site_of
        self._make = make
        self._worlds: dict[str | None, tuple[Site, W]] = {}

    def of(self, tenant_id: str | None) -> tuple[Site, W]:
        site = self._site_of(tenant_id)
        key = site.tenant_id or tenant_id
        seeded_from, world = self._worlds.pop(key) if key in self._worlds else (site, self._make(site))
        if seeded_from is not site:
            world.reseed(site)
        self._worlds[key] = site, world
        if len(self._worlds) > WORLDS_KEPT:
            del self._worlds[next(iter(self._worlds))]
        return site, world


def serve_worlds(name: str, tools: Sequence[types.Tool], worlds: Worlds[W]) -> Server[Any]:
    """An MCP server. The tenant and the time come in a call's `_meta`; any other client gets the clock's time."""
    known = {tool.name for tool in tools}

    async def list_tools(context: object, params: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=list(tools))

    async def call_tool(context: object, params: types.CallToolRequestParams) -> types.CallToolResult:
        meta: dict[str, Any] = dict(params.meta or {})
        arguments = params.arguments or {}
        try:
            if params.name not in known:
                raise RefusalError(f'Tool "{params.name}" not found')
            site, world = worlds.of(meta.get(TENANT_KEY) or arguments.get("tenant_id"))
            now = datetime.fromisoformat(meta[NOW_KEY]) if NOW_KEY in meta else datetime.now(site.tzinfo)
            reply = world.call(params.name, arguments, now.astimezone(site.tzinfo))
        except (RefusalError, NluError) as error:
            return types.CallToolResult(content=[types.TextContent(text=str(error))], is_error=True)
        return types.CallToolResult(content=[types.TextContent(text=json.dumps(reply, ensure_ascii=False))])

    return Server(SIMULATOR_PREFIX + name, on_list_tools=list_tools, on_call_tool=call_tool)
