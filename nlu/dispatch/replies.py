"""A tool's reply as plain data."""

import json
from typing import Any

from mcp.types import CallToolResult, TextContent

from nlu.dispatch.outcome import CallError

_DETAIL_CHARACTERS = 300
_JSON = json.JSONDecoder(parse_constant=lambda name: None)


def decode(result: CallToolResult) -> Any:
    """What the text holds, or else the structured content. Raises CallError for a reply that is marked an error."""
    texts = [block.text for block in result.content if isinstance(block, TextContent)]
    if result.is_error:
        raise CallError("rejected", " ".join(texts)[:_DETAIL_CHARACTERS])
    structured = result.structured_content
    if structured is not None:
        # The SDKs wrap whatever is not an object, and then the text is not that wrapping.
        wrapped = isinstance(structured, dict) and list(structured) == ["result"]
        if wrapped and [from_text(text) for text in texts] != [structured]:
            inner = structured["result"]
            return from_text(inner) if isinstance(inner, str) else inner
        return structured
    values = [from_text(text) for text in texts]
    return values[0] if len(values) == 1 else values or None


def from_text(text: str) -> Any:
    """The JSON object or list that a text holds, or else the text."""
    if text.lstrip()[:1] not in ("{", "["):
        return text
    try:
        data = _JSON.decode(text)
        unescaped = json.dumps(data, ensure_ascii=False) if "\\u" in text else text
        unescaped.encode()  # a lone surrogate would break whoever prints it
    except (ValueError, RecursionError):
        return text
    return data
