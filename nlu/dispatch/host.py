"""A host's own `call_tool`, in the place of a server."""

import asyncio
import logging
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from mcp.types import CallToolResult
from pydantic_core import to_jsonable_python

from nlu.dispatch.binding import Binding
from nlu.dispatch.outcome import CallError
from nlu.dispatch.replies import decode, from_text
from nlu.dispatch.server import CallTool, Server

log = logging.getLogger(__name__)


class HostServer(Server):
    """It lists nothing, so it is taken to have every tool of its bindings."""

    def __init__(self, call_tool: CallTool, bindings: Sequence[Binding]) -> None:
        super().__init__("call_tool", bindings)
        self._call_tool = call_tool

    async def call(self, tool: str, arguments: dict[str, Any], tenant_id: str, now: datetime) -> Any:
        try:
            async with asyncio.timeout(self.timeout):
                reply = await self._call_tool(tenant_id, tool, dict(arguments))
        except TimeoutError:
            log.warning("call_tool: %s gave no answer in %g s", tool, self.timeout)
            raise CallError("timeout", in_doubt=True) from None
        except Exception as error:  # the host's code: it may have got anywhere before it failed
            log.warning("call_tool: %s raised %r", tool, error)
            raise CallError("unreachable", in_doubt=True) from error
        if isinstance(reply, CallToolResult):
            return decode(reply)
        if isinstance(reply, str):
            return from_text(reply)
        try:
            return to_jsonable_python(reply, fallback=vars)
        except (TypeError, ValueError):
            raise CallError("bad_reply", f"{type(reply).__name__} is not JSON data", in_doubt=True) from None
