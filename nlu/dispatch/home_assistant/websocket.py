"""Home Assistant's WebSocket API. A connection lasts for one job, so there is none to keep alive or to restore."""

import asyncio
import json
import re
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from nlu.dispatch.outcome import CallError
from nlu.dispatch.settings import ServerSettings

_MCP_URL = re.compile(r"http(s?://[^?#]*?)/api/mcp(?:[/?].*)?")
_LARGEST_REPLY = 64 * 2**20  # every state of a large home comes in one message


class Session:
    """Commands, one at a time."""

    def __init__(self, connection: ClientConnection) -> None:
        self._connection = connection
        self._last_id = 0
        self.changed = False
        """Whether a change has been sent."""

    async def log_in(self, token: str) -> None:
        if (await self._receive())["type"] != "auth_required":
            raise CallError("bad_reply", "this is not Home Assistant's WebSocket API")
        await self._connection.send(json.dumps({"type": "auth", "access_token": token}))
        if (await self._receive())["type"] != "auth_ok":
            raise CallError("rejected", "Home Assistant refused the token")

    async def ask(self, command: str, **fields: Any) -> Any:
        self._last_id += 1
        await self._connection.send(json.dumps({"id": self._last_id, "type": command, **fields}))
        reply = await self._next("result")
        if not reply["success"]:
            raise CallError("rejected", f"{reply['error']['code']}: {reply['error']['message']}")
        return reply["result"]

    async def act(self, action: str, entity_id: str, data: dict[str, Any]) -> Any:
        """Call an action such as `climate.set_fan_mode`. This heeds no exposure: the caller must."""
        domain, _, service = action.partition(".")
        self.changed = True
        target = {"entity_id": entity_id}
        return await self.ask("call_service", domain=domain, service=service, target=target, service_data=data)

    async def states(self, ids: Sequence[str]) -> dict[str, dict[str, Any]]:
        """The `state` and attributes of each of the entities that exists."""
        await self.ask("subscribe_entities", entity_ids=list(ids))
        present = (await self._next("event"))["event"]["a"]
        return {entity_id: {**found["a"], "state": found["s"]} for entity_id, found in present.items()}

    async def _next(self, kind: str) -> Any:
        while True:
            message = await self._receive()
            if (message["type"], message.get("id")) == (kind, self._last_id):
                return message

    async def _receive(self) -> Any:
        return json.loads(await self._connection.recv())


def address(settings: ServerSettings | None) -> str | None:
    """Where the API is, if the server's URL is that of Home Assistant's own MCP server."""
    match = _MCP_URL.fullmatch(settings.url or "") if settings else None
    return f"ws{match[1]}/api/websocket" if match else None


@asynccontextmanager
async def session(settings: ServerSettings | None, seconds: float | None = None) -> AsyncIterator[Session]:
    """A session that must end within `seconds`, or the server's timeout. Every fault inside it becomes a CallError."""
    url = address(settings)
    if settings is None or url is None:
        raise CallError("unreachable", "the server's url does not end in /api/mcp/assist, so it has no WebSocket API")
    header = next((value for name, value in settings.headers.items() if name.lower() == "authorization"), "")
    opened: Session | None = None
    try:
        async with (
            asyncio.timeout(seconds or settings.timeout),
            connect(url, max_size=_LARGEST_REPLY, close_timeout=0.2) as connection,
        ):
            opened = Session(connection)
            await opened.log_in(header.rpartition(" ")[2])
            yield opened
    except (OSError, WebSocketException, ValueError, LookupError, TypeError, AttributeError) as error:
        raise _fault(error, in_doubt=opened is not None and opened.changed) from error


def _fault(error: Exception, in_doubt: bool) -> CallError:
    if isinstance(error, TimeoutError):
        return CallError("timeout", "the WebSocket API did not answer", in_doubt=in_doubt)
    if isinstance(error, OSError | WebSocketException):
        return CallError("unreachable", f"the WebSocket API: {error}", in_doubt=in_doubt)
    return CallError("bad_reply", f"the WebSocket API answered in an unknown shape: {error!r}", in_doubt=in_doubt)
