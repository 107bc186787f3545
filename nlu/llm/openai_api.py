"""OpenAI's Chat Completions API, which DeepSeek, Qwen, Ollama and llama.cpp also speak."""

import json
from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel, Field, ValidationError
from pydantic_core import from_json

from nlu.dispatch.server import Tool
from nlu.errors import MissingExtraError
from nlu.llm.client import MAX_TOKENS, Answer, Client, LlmError, Prompt, ToolCall
from nlu.llm.settings import LlmSettings

try:
    import openai
except ImportError:
    raise MissingExtraError("llm with provider openai", "openai") from None

_ADDRESS = "https://api.openai.com/v1"


class _Function(BaseModel):
    name: str
    arguments: Any = None


class _Call(BaseModel):
    id: str | None = None
    function: _Function


class _Message(BaseModel):
    content: str | None = None
    refusal: str | None = None
    reasoning_content: str | None = None
    tool_calls: list[_Call] | None = None


class _Choice(BaseModel):
    message: _Message
    finish_reason: str | None = None


class _Reply(BaseModel):
    """The SDK checks nothing of a reply, not even that it is JSON."""

    choices: list[_Choice] = Field(min_length=1)


class OpenAiClient(Client):
    def __init__(self, settings: LlmSettings) -> None:
        super().__init__(settings)
        self._sdk = openai.AsyncOpenAI(api_key=self._key, base_url=settings.base_url or _ADDRESS, max_retries=0)
        self._completions = self._sdk.chat.completions.with_raw_response  # imported on first use, so not in a turn

    async def ask(self, prompt: Prompt, tools: Sequence[Tool]) -> Answer:
        try:
            response = await self._completions.create(**self._request(prompt, tools))
            reply = _Reply.model_validate_json(await response.http_response.aread())
        except openai.APIStatusError as error:
            raise self._status_error(error.status_code, error.message) from None
        except openai.APIError:
            raise LlmError("no connection") from None
        except ValidationError:
            raise LlmError("the reply is not one of OpenAI's API") from None
        return _answer(reply.choices[0], len(prompt.rounds))

    def _request(self, prompt: Prompt, tools: Sequence[Tool]) -> dict[str, Any]:
        messages = [{"role": "system", "content": prompt.instructions}, {"role": "user", "content": prompt.briefing}]
        for each in prompt.rounds:
            messages.append(each.message)
            messages += [{"role": "tool", "tool_call_id": f.call_id, "content": f.text} for f in each.feedback]
        functions = [{"name": t.name, "description": t.description, "parameters": t.input_schema} for t in tools]
        # OpenAI has renamed the limit, and most servers that copy its API have not.
        limit = "max_completion_tokens" if self._sdk.base_url.host == "api.openai.com" else "max_tokens"
        return {
            "model": self._settings.model,
            limit: MAX_TOKENS,
            "messages": messages,
            "tools": [{"type": "function", "function": function} for function in functions] or openai.omit,
            "extra_body": self._settings.extra_body,
        }

    async def aclose(self) -> None:
        await self._sdk.close()


def _answer(choice: _Choice, cycle: int) -> Answer:
    said = choice.message
    if said.refusal or choice.finish_reason == "content_filter":
        raise LlmError("it refused", outage=False)
    whole = choice.finish_reason in ("tool_calls", "stop", None)
    calls = tuple(
        ToolCall(call.id or f"call_{cycle}_{index}", call.function.name, _object(call.function) if whole else None)
        for index, call in enumerate(said.tool_calls or ())
    )
    message = said.model_dump(include={"content", "reasoning_content"}, exclude_none=True)
    message |= {"role": "assistant", "tool_calls": [_as_sent(call) for call in calls]}
    return Answer((said.content or "") if whole else "", calls, message)


def _object(function: _Function) -> dict[str, Any] | None:
    """The arguments are JSON text, though some local servers send the object itself."""
    try:
        found = from_json(function.arguments or "{}") if isinstance(function.arguments, str) else function.arguments
    except ValueError:
        return None
    return found if isinstance(found, dict) else None


def _as_sent(call: ToolCall) -> dict[str, Any]:
    arguments = json.dumps(call.arguments or {}, ensure_ascii=False)
    return {"id": call.id, "type": "function", "function": {"name": call.name, "arguments": arguments}}
