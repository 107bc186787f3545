"""Requests as they arrive in JSON, on a line of input or in an HTTP body."""

import json
from typing import Any

from nlu.errors import InputError, LimitError
from nlu.limits import REQUEST_BYTES


def decode_request(data: bytes) -> dict[str, Any]:
    if len(data) > REQUEST_BYTES:
        raise LimitError(f"the request is larger than the limit of {REQUEST_BYTES // 1024} KiB")
    try:
        request = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise InputError(f"the request is not JSON: {error}") from None
    if not isinstance(request, dict):
        raise InputError("the request should be a JSON object")
    return request


def parse_arguments(request: dict[str, Any]) -> dict[str, Any]:
    """The arguments of `Engine.parse` in a request, which checks their values."""
    if "text" not in request:
        raise InputError("the request has no text")
    return {key: request.get(key) for key in ("text", "tenant_id", "area", "now")}
