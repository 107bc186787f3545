"""JSON Lines mode: every line in gets one flushed line out, a bad one included."""

import json
import sys
from collections.abc import Iterator
from typing import Any

from nlu.errors import InputError
from nlu.limits import REQUEST_BYTES


def read_lines() -> Iterator[bytes]:
    """Lines of standard input. One that is past the limit is cut just after it, for `decode_request` to refuse."""
    while line := sys.stdin.buffer.readline(REQUEST_BYTES + 2):
        rest = line
        while len(rest) > REQUEST_BYTES + 1 and not rest.endswith(b"\n"):
            rest = sys.stdin.buffer.readline(REQUEST_BYTES + 2)
        yield line.removesuffix(b"\n")


def write_line(value: dict[str, Any] | InputError) -> None:
    value = {"error": str(value)} if isinstance(value, InputError) else value
    # backslashreplace writes a lone surrogate as its JSON escape
    sys.stdout.buffer.write(json.dumps(value, ensure_ascii=False).encode("utf-8", "backslashreplace") + b"\n")
    sys.stdout.buffer.flush()
