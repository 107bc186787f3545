"""The OpenAI API, for voice stacks that expect an LLM. Only the last message is acted on."""

import json
import re
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from itertools import pairwise
from typing import Annotated, Any, Literal, Self
from uuid import uuid4

from pydantic import AfterValidator, Field
from starlette.responses import Response

from nlu.conversation import ConversationRequest, storable
from nlu.errors import InputError, NluError
from nlu.serve.operation import Call, Operation
from nlu.serve.schemas import Described, ForTenant, Refusal
from nlu.serve.threads import Threads, digest, exchange_digest
from nlu.serve.wire import EVENT_STREAM, event, event_stream

MODEL = "tingdong"

_RETRY_SECONDS = 24 * 3600
_SETTING = re.compile(r"^[ \t-]*(device_id|area)[ \t]*[:=：][ \t]*(\S[^\n]*)", re.MULTILINE)
_ERROR_TYPES = {401: "authentication_error", 403: "permission_error", 429: "rate_limit_error"}


class ContentPart(Described):
    text: str = ""


class ChatMessage(Described):
    role: str
    content: str | list[ContentPart] | None = None

    @property
    def text(self) -> str:
        content = self.content or ""
        return content if isinstance(content, str) else "".join(part.text for part in content)


class CompletionRequest(ForTenant):
    """Other fields, such as `tools` and `temperature`, are taken and ignored."""

    messages: list[ChatMessage] = Field(min_length=1)
    model: Annotated[str, AfterValidator(storable)] = MODEL
    stream: bool | None = False
    user: str | None = None
    """Who is calling. Two users never share a conversation."""


class Choice(Described):
    index: int = 0
    message: ChatMessage
    finish_reason: Literal["stop"] = "stop"


class Completion(Described):
    id: str = Field(default_factory=lambda: f"chatcmpl-{uuid4().hex}")
    object: Literal["chat.completion"] = "chat.completion"
    created: int = Field(default_factory=lambda: int(time.time()))
    model: str
    choices: list[Choice]
    usage: dict[str, int] = Field(default={"prompt_tokens": 0, "completion_tokens": 0, "total_tokens": 0})


class OpenAiError(Refusal):
    error: dict[Literal["message", "type"], str]

    @classmethod
    def of(cls, cause: str, status: int) -> Self:
        kind = "server_error" if status >= 500 else _ERROR_TYPES.get(status, "invalid_request_error")
        return cls(error={"message": cause, "type": kind})


async def complete(call: Call[CompletionRequest]) -> Completion | Response:
    """Take one turn of a conversation, as an LLM with the OpenAI API would.

    The conversation is recognised by the history that is replayed. With `stream`, the answer comes as chunks.
    """
    answer = ChatMessage(role="assistant", content=await _answer(call))
    completion = Completion(model=call.given.model, choices=[Choice(message=answer)])
    return event_stream(_chunks(completion)) if call.given.stream else completion


async def list_models(call: Call[ForTenant]) -> dict[str, Any]:
    """List the one model, for clients that ask. Any name is taken."""
    return {"object": "list", "data": [{"id": MODEL, "object": "model", "created": 0, "owned_by": MODEL}]}


async def _answer(call: Call[CompletionRequest]) -> str:
    service, (*earlier, last) = call.service, call.given.messages
    if last.role != "user":
        raise InputError("the last message should be the user's")
    prompt = "\n".join(message.text for message in earlier if message.role in ("system", "developer"))
    settings = {name: value.strip() for name, value in _SETTING.findall(prompt)}
    tenant_id = service.tenant(call.given.tenant_id)
    client = digest(call.given.user or "", settings.get("device_id", ""), settings.get("area", ""))
    threads = Threads(service.agent.store, tenant_id, client, digest(prompt))

    bookmark = await threads.take(_exchanges(earlier))
    if call.idempotency_key:
        bookmark = await threads.for_retries(bookmark, call.idempotency_key, _RETRY_SECONDS)
    speaker, said = _speech(last.text)
    ids = {"session_id": bookmark.session_id, "tenant_id": tenant_id, "user_id": speaker}
    context = {"area": settings.get("area"), "can_ring": False}
    try:
        request = ConversationRequest.from_dict(ids | {"message": said, "context": context})
        response = await service.turn(request, call.idempotency_key)
    except NluError:
        await threads.leave(bookmark, None)
        raise
    await threads.leave(bookmark, exchange_digest(last.text, response.message))
    return response.message


def _exchanges(messages: list[ChatMessage]) -> list[str]:
    """A digest for each thing that the assistant said, with what the user said just before it."""
    spoken = [message for message in messages if message.role in ("user", "assistant")]
    return [exchange_digest(said.text, answer.text) for said, answer in pairwise(spoken) if answer.role == "assistant"]


def _speech(content: str) -> tuple[str | None, str]:
    """Who spoke, and what they said. With voiceprints on, xiaozhi sends both as JSON."""
    with suppress(ValueError, RecursionError):
        match json.loads(content):
            case {"content": str(said), **rest}:
                return str(rest.get("speaker") or "") or None, said
    return None, content


async def _chunks(completion: Completion) -> AsyncIterator[bytes]:
    head = completion.model_dump(include={"id", "created", "model"}) | {"object": "chat.completion.chunk"}
    for delta, finish_reason in ((completion.choices[0].message.model_dump(), None), ({}, "stop")):
        yield event(head | {"choices": [{"index": 0, "delta": delta, "finish_reason": finish_reason}]})
    yield b"data: [DONE]\n\n"


OPERATIONS = (
    Operation(
        "POST",
        "/v1/chat/completions",
        complete,
        CompletionRequest,
        Completion,
        EVENT_STREAM,
        is_turn=True,
        error=OpenAiError,
    ),
    Operation("GET", "/v1/models", list_models, ForTenant, dict[str, Any], error=OpenAiError),
)
