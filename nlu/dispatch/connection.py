"""A connection to one MCP server, which mends itself."""

import asyncio
import logging
import math
from collections.abc import Sequence
from contextlib import AsyncExitStack, suppress
from contextvars import ContextVar
from datetime import datetime
from typing import Any

import anyio
import httpx2
import mcp
from mcp.client.stdio import stdio_client
from mcp.client.streamable_http import streamable_http_client
from mcp.server import Server as InProcess
from mcp.shared.exceptions import ConnectionClosedError, SessionNotFoundError
from mcp.types import INVALID_PARAMS, METHOD_NOT_FOUND

from nlu.dispatch.binding import Binding
from nlu.dispatch.child import Child
from nlu.dispatch.outcome import CallError
from nlu.dispatch.replies import decode
from nlu.dispatch.server import Server, Tool
from nlu.dispatch.settings import ServerSettings
from nlu.simulators import NOW_KEY, SIMULATOR_PREFIX, TENANT_KEY

log = logging.getLogger(__name__)

# In seconds. A server's own `timeout` raises the first two.
_START_LIMIT = 8.0
_PROBE_LIMIT = 4.0
_FIRST_PAUSE, _LONGEST_PAUSE = 0.25, 4.0
_WAIT_FOR_RESTART = 3.0
_GOODBYE_LIMIT = 1.0

_TIMEOUTS_BEFORE_RESTART = 3
_TOOL_PAGES = 100

_server_name: ContextVar[str | None] = ContextVar("server_name", default=None)


def _demote(record: logging.LogRecord) -> bool:
    """The SDK logs a traceback for every bad line. On our own connections, one warning of ours says it."""
    if name := _server_name.get():
        log.debug("server %s: %s", name, record.getMessage(), exc_info=record.exc_info)
    return name is None


for _logger in ("mcp.client.stdio", "mcp.client.streamable_http"):
    logging.getLogger(_logger).addFilter(_demote)


class Connection(Server):
    """The SDK's client must be entered and left in one task, so one task owns it, and makes a new one when it fails."""

    def __init__(self, name: str, bindings: Sequence[Binding], target: ServerSettings | InProcess[Any]) -> None:
        super().__init__(name, bindings, target if isinstance(target, ServerSettings) else None)
        self.problem = "not started"
        self.reconnected = asyncio.Event()
        """Set on each new connection, for whoever reads the site from it."""
        self._target = target
        self._client: mcp.Client | None = None
        self._child: Child | None = None
        self._owner: asyncio.Task[None] | None = None
        self._scope: anyio.CancelScope | None = None
        self._closing = False
        self._wake = asyncio.Event()
        self._tried = asyncio.Event()
        self._timeouts = 0
        self._http_error = ""
        self._warned_of_noise = False

    async def start(self) -> None:
        """Returns after the first attempt, whatever came of it."""
        self._closing = False
        self._tried.clear()
        self._owner = asyncio.create_task(self._keep_connected(), name=f"nlu-server-{self.name}")
        await self._tried.wait()

    async def aclose(self) -> None:
        self._closing = True
        self._wake.set()
        if self._scope and not self._client:
            self._scope.cancel()  # not the task: that would defeat the shield under which the SDK ends the process
        if self._owner:
            await asyncio.wait([self._owner])

    async def call(self, tool: str, arguments: dict[str, Any], tenant_id: str, now: datetime) -> Any:
        client = self._client or await self._after_another_attempt()
        meta: Any = {TENANT_KEY: tenant_id, NOW_KEY: now.isoformat()} if self.simulated else None
        timeouts = self._timeouts
        try:
            async with asyncio.timeout(self.timeout):
                result = await client.call_tool(self.find(tool) or tool, arguments, meta=meta)
        except TimeoutError:
            log.warning("server %s: %s gave no answer in %g s", self.name, tool, self.timeout)
            self._timeouts = max(self._timeouts, timeouts + 1)  # calls made side by side count once
            self._wake.set()
            raise CallError("timeout", in_doubt=True) from None
        except Exception as error:  # what the SDK raises for a server's nonsense has no common base
            log.warning("server %s: %s failed: %s", self.name, tool, _describe(error))
            raise self._failure(client, error) from None
        self._timeouts = 0
        return decode(result)

    def _failure(self, client: mcp.Client, error: Exception) -> CallError:
        if isinstance(error, ConnectionClosedError | SessionNotFoundError):
            if self._client is client:
                self._client = None
                self._wake.set()
            return CallError("unreachable", in_doubt=not isinstance(error.__cause__, httpx2.ConnectError))
        if isinstance(error, mcp.MCPError) and error.code in (INVALID_PARAMS, METHOD_NOT_FOUND):
            return CallError("rejected", _describe(error))
        self._wake.set()
        return CallError("bad_reply", _describe(error), in_doubt=True)

    async def _after_another_attempt(self) -> mcp.Client:
        if self._owner and not self._closing:
            self._tried.clear()
            self._wake.set()
            await wait_for(self._tried, min(self.timeout, _WAIT_FOR_RESTART))
        if self._client is None:
            raise CallError("unreachable")
        return self._client

    async def _keep_connected(self) -> None:
        _server_name.set(self.name)
        pause = _FIRST_PAUSE
        while not self._closing:
            try:
                await self._hold_one_connection()
            except Exception as error:  # whatever a server does, it costs only its own commands
                was_up = self.problem is None
                self._note(error)
                pause = _FIRST_PAUSE if was_up else min(pause * 2, _LONGEST_PAUSE)
                if not was_up:
                    self._wake.clear()
                    self._tried.set()
            finally:
                self._client = self._scope = None
            if not self._closing:
                await asyncio.sleep(_FIRST_PAUSE)
                await wait_for(self._wake, pause - _FIRST_PAUSE)

    def _note(self, error: Exception) -> None:
        last_words = self._child.last_words if self._child else ""
        problem = self._http_error or _describe(error) + (f". Its last words: {last_words}" if last_words else "")
        if problem != self.problem and not self._closing:
            log.warning("server %s cannot be used, and will be tried again: %s", self.name, problem)
        self.problem = problem

    async def _hold_one_connection(self) -> None:
        limit = max(self.timeout, _START_LIMIT)
        self._http_error, self._warned_of_noise = "", False
        with anyio.move_on_after(limit) as self._scope:
            async with AsyncExitStack() as stack:
                client = await self._connect(stack)
                await self._list_tools(client)
                self._scope.deadline = math.inf
                self.simulated = bool(client.server_info and client.server_info.name.startswith(SIMULATOR_PREFIX))
                log.info("server %s is connected", self.name)
                self._client, self.problem, self._timeouts = client, None, 0
                self._wake.clear()
                self._tried.set()
                self.reconnected.set()
                try:
                    await self._watch(client)
                finally:
                    self._client = None
        if not self._closing:
            raise TimeoutError(f"it did not start in {limit:g} s. If it needs longer, raise its timeout")

    async def _connect(self, stack: AsyncExitStack) -> mcp.Client:
        target = self._target
        if not isinstance(target, ServerSettings):
            return await stack.enter_async_context(mcp.Client(target, validate_tool_results=False))
        if target.url:
            hooks: dict[str, list[Any]] = {"request": [_hurry_goodbye], "response": [self._on_http]}
            http = httpx2.AsyncClient(headers=target.headers, timeout=None, event_hooks=hooks)
            await stack.enter_async_context(http)
            transport = streamable_http_client(target.url, http_client=http, keep_open_on_network_error=True)
        else:
            loop = asyncio.get_running_loop()
            self._child = stack.enter_context(Child(target, lambda: loop.call_soon_threadsafe(self._wake.set)))
            transport = stdio_client(self._child.parameters, self._child.stderr)
        client = mcp.Client(
            transport,
            mode="auto" if target.url else "legacy",  # older stdio servers take the newer greeting badly
            message_handler=self._on_message,
            validate_tool_results=False,
            cache=None,
        )
        client = await stack.enter_async_context(client)
        if self._child:
            self._child.stderr.close()  # ours was the other end open, and now the server's exit shows
        return client

    async def _watch(self, client: mcp.Client) -> None:
        """Until closing: list the tools anew now and then, and whenever something hints that the server is gone."""
        while not self._closing:
            await wait_for(self._wake, self.settings.refresh if self.settings else None)
            self._wake.clear()
            if self._closing:
                return
            if self._client is None:
                raise ConnectionError("the connection was lost")
            if self._timeouts >= _TIMEOUTS_BEFORE_RESTART:
                raise TimeoutError(f"{self._timeouts} calls in a row gave no answer")
            limit = max(self.timeout, _PROBE_LIMIT)
            with anyio.move_on_after(limit) as probe:
                await self._list_tools(client)
            if probe.cancelled_caught:
                raise TimeoutError(f"it has not answered for {limit:g} s")

    async def _list_tools(self, client: mcp.Client) -> None:
        tools, cursor = {}, None
        for _ in range(_TOOL_PAGES):
            page = await client.list_tools(cursor=cursor)
            for tool in page.tools:
                read_only = bool(tool.annotations and tool.annotations.read_only_hint)
                tools[tool.name] = Tool(tool.name, tool.description or "", tool.input_schema, read_only)
            if (cursor := page.next_cursor) is None:
                break
        self.tools = tools

    async def _on_http(self, response: httpx2.Response) -> None:
        """The SDK's error leaves out the status, which is what tells a wrong token from a wrong path."""
        if response.request.method == "POST":
            self._http_error = f"HTTP {response.status_code} {response.reason_phrase}" if response.is_error else ""

    async def _on_message(self, message: object) -> None:
        if isinstance(message, Exception) and not self._warned_of_noise:
            self._warned_of_noise = True
            log.warning("server %s sent something that is not MCP: %s", self.name, _describe(message))


async def wait_for(event: asyncio.Event, seconds: float | None) -> None:
    """Until the event is set or the time is up."""
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()


async def _hurry_goodbye(request: httpx2.Request) -> None:
    """Calls have our own limits. The DELETE that ends a session has none, and a hung server would hold it for ever."""
    if request.method == "DELETE":
        request.extensions["timeout"] = httpx2.Timeout(_GOODBYE_LIMIT).as_dict()


def _describe(error: BaseException) -> str:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    return " ".join(str(error).split())[:300] or type(error).__name__
