"""A server's own tool, which no binding covers, as a frame: `{"tool": name, "arguments": {...}}` are its slots."""

import re
from collections.abc import Iterator
from typing import Any

from nlu.dispatch.adapter import Adapter
from nlu.dispatch.outcome import Call, CallError, Cause, Effect, Outcome
from nlu.dispatch.toolbox import Toolbox
from nlu.result import Frame

CALL_TOOL, READ_TOOL = "call_tool", "read_tool"
"""The intents of such frames. `READ_TOOL` is for a tool that its server marks read-only."""

_IN_DOUBT: tuple[Cause, ...] = ("timeout", "unreachable", "bad_reply")
_ID_KEY = re.compile(r"(?:.*_)?([^_]+)_ids?")


async def check_tenant(arguments: dict[str, Any], scoped: bool, adapter: Adapter, tools: Toolbox) -> None:
    """For a server that checks no tenant: raises CallError unless the call keeps to the tenant's own things."""
    named = [(kind, thing_id) for kind, thing_id in _ids_in(arguments) if kind != "tenant"]
    if not (named or scoped):
        raise CallError("rejected", "with no id, the call would reach every tenant's things")
    own = {kind: await adapter.own_ids(kind, tools) for kind in dict(named)}
    for kind, thing_id in named:
        if thing_id not in own[kind]:
            raise CallError("not_found", f"{kind} {thing_id} was not found in the tenant's own list")


def _ids_in(value: Any, key: str = "") -> Iterator[tuple[str, str]]:
    """Each id at any depth, with its kind: `robot` for `robot_id`, `robot_ids` and `assigned_robot_id`."""
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from _ids_in(inner, name)
    elif isinstance(value, list):
        for inner in value:
            yield from _ids_in(inner, key)
    elif value is not None and (match := _ID_KEY.fullmatch(key)):
        yield match[1], str(value)


def outcome_of(frame: Frame, call: Call) -> Outcome:
    """There is nothing to read back, so the tool's own reply is all that is known."""
    if not call.ok:
        detail = str(call.result.get("error", "")) if isinstance(call.result, dict) else ""
        detail = detail.removeprefix("rejected: ")
        cause = next((cause for cause in _IN_DOUBT if detail.startswith(cause)), None)
        effect = Effect("unknown", None, cause) if cause else Effect("failed", None, "rejected", detail)
        return Outcome(frame, effects=[effect])
    items = call.result if isinstance(call.result, list) else [] if call.result is None else [call.result]
    rows = [item if isinstance(item, dict) else {"result": item} for item in items]
    return Outcome(frame, effects=[Effect("done")] if frame.intent == CALL_TOOL else [], rows=rows)
