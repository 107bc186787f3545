"""Anthropic's Messages API."""

from collections.abc import Sequence
from typing import Any

import anthropic
from pydantic import BaseModel, ConfigDict, ValidationError

from nlu.dispatch.server import Tool
from nlu.llm.client import MAX_TOKENS, Answer, Client, LlmError, Prompt, ToolCall
from nlu.llm.settings import LlmSettings

DEFAULT_MODEL = "claude-haiku-5-5"

_ADDRESS = "https://api.anthropic.com"
_WHOLE = ("tool_use", "end_turn", "stop_sequence", None)


class _Block(BaseModel):
    model_config = ConfigDict(extra="allow")  # a thinking block has to go back as it came

    type: str
    text: str = ""
    id: str = ""
    name: str = ""
    input: Any = None


class _Reply(BaseModel):
    """The SDK checks nothing of a reply, not even that it is JSON."""

    content: list[_Block]
    stop_reason: str | None = None


class AnthropicClient(Client):
    def __init__(self, settings: LlmSettings) -> None:
        super().__init__(settings)
        address = (settings.base_url or _ADDRESS).rstrip("/").removesuffix("/v1")
        self._sdk = anthropic.AsyncAnthropic(api_key=self._key, base_url=address, max_retries=0)
        self._messages = self._sdk.messages.with_raw_response  # imported on first use, which is not to be in a turn

    async def ask(self, prompt: Prompt, tools: Sequence[Tool]) -> Answer:
        try:
            response = await self._messages.create(**self._request(prompt, tools))
            return _answer(_Reply.model_validate_json(await response.http_response.aread()))
        except anthropic.APIStatusError as error:
            raise self._status_error(error.status_code, error.message) from None
        except anthropic.APIError:
            raise LlmError("no connection") from None
        except ValidationError:
            raise LlmError("the reply is not one of Anthropic's API") from None

    def _request(self, prompt: Prompt, tools: Sequence[Tool]) -> dict[str, Any]:
        messages: list[dict[str, Any]] = [{"role": "user", "content": prompt.briefing}]
        for each in prompt.rounds:
            results = [
                {"type": "tool_result", "tool_use_id": f.call_id, "content": f.text, "is_error": not f.ok}
                for f in each.feedback
            ]
            messages += [each.message, {"role": "user", "content": results}]
        offered = [{"name": t.name, "description": t.description, "input_schema": t.input_schema} for t in tools]
        return {
            "model": self._settings.model or DEFAULT_MODEL,
            "max_tokens": MAX_TOKENS,
            # Tools come before the system prompt, so this one mark caches both.
            "system": [{"type": "text", "text": prompt.instructions, "cache_control": {"type": "ephemeral"}}],
            "messages": messages,
            "tools": offered or anthropic.omit,
            "extra_body": self._settings.extra_body,
        }

    async def aclose(self) -> None:
        await self._sdk.close()


def _answer(reply: _Reply) -> Answer:
    if reply.stop_reason == "refusal":
        raise LlmError("it refused", outage=False)
    whole = reply.stop_reason in _WHOLE
    calls = []
    for block in reply.content:
        if block.type == "tool_use":
            readable = isinstance(block.input, dict)
            calls.append(ToolCall(block.id, block.name, block.input if whole and readable else None))
            block.input = block.input if readable else {}
    kept = [block for block in reply.content if block.type != "text" or block.text.strip()]  # blank text is a 400
    message = {"role": "assistant", "content": [block.model_dump(mode="json", exclude_unset=True) for block in kept]}
    return Answer("".join(block.text for block in kept) if whole else "", tuple(calls), message)
