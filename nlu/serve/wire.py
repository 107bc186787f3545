"""JSON in and out of HTTP."""

import json
from collections.abc import AsyncIterator, Mapping
from typing import Any

from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response, StreamingResponse

from nlu.errors import InputError, LimitError, NluError, UnknownTenantError
from nlu.limits import REQUEST_BYTES
from nlu.requests import decode_request
from nlu.serve.throttle import RateLimitError
from nlu.sessions import StoreError
from nlu.sessions.once import IdempotencyError

EVENT_STREAM = "text/event-stream"

_STATUSES: dict[type[NluError], int] = {  # the narrowest first
    UnknownTenantError: 404,
    IdempotencyError: 409,
    LimitError: 413,
    RateLimitError: 429,
    StoreError: 503,
    NluError: 400,
}


async def read_body(request: Request) -> dict[str, Any]:
    """Reads no further than the limit."""
    body = b""
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > REQUEST_BYTES:
                break
    except ClientDisconnect:
        raise InputError("the request was cut short") from None
    return decode_request(body)


def encode(value: object) -> bytes:
    if isinstance(value, BaseModel):
        return value.model_dump_json().encode()
    # backslashreplace writes a lone surrogate as its JSON escape
    return json.dumps(value, ensure_ascii=False).encode("utf-8", "backslashreplace")


def json_response(value: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return Response(encode(value), status, headers, "application/json")


def event(value: object, name: str | None = None) -> bytes:
    """One server-sent event."""
    return (f"event: {name}\n".encode() if name else b"") + b"data: " + encode(value) + b"\n\n"


def event_stream(events: AsyncIterator[bytes]) -> Response:
    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    return StreamingResponse(events, media_type=EVENT_STREAM, headers=headers)


def explain(error: Exception) -> tuple[int, str, Mapping[str, str] | None]:
    """The status, the cause and the headers with which to answer an error."""
    if isinstance(error, HTTPException):
        return error.status_code, error.detail, error.headers
    if not isinstance(error, NluError):
        return 500, "the gateway failed, and its log says why", None
    status = next(status for kind, status in _STATUSES.items() if isinstance(error, kind))
    return status, str(error), {"Retry-After": "1"} if status in (429, 503) else None
