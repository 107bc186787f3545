"""A server's own tool, which no binding covers, as a frame: `{"tool": name, "arguments": {...}}` are its slots."""

from nlu.dispatch.outcome import Call, Cause, Effect, Outcome
from nlu.result import Frame

CALL_TOOL, READ_TOOL = "call_tool", "read_tool"
"""The intents of such frames. `READ_TOOL` is for a tool that its server marks read-only."""

_IN_DOUBT: tuple[Cause, ...] = ("timeout", "unreachable", "bad_reply")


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
