"""Idempotency keys: a request that is sent again is answered again, and acts once."""

import asyncio
import hashlib
import json
from collections.abc import Awaitable, Callable
from contextlib import suppress

from nlu.conversation import ConversationRequest, ConversationResponse
from nlu.errors import InputError
from nlu.sessions.store import Store, StoreError

_KEPT_SECONDS = 24 * 3600
_PATIENCE_SECONDS = 30
_POLL_SECONDS = 0.02


class IdempotencyError(InputError):
    """An idempotency key was used for another request, or for one that never finished."""


async def answer_once(
    store: Store,
    key: str,
    tenant_id: str,
    request: ConversationRequest,
    answer: Callable[[], Awaitable[ConversationResponse]],
) -> ConversationResponse:
    """The key holds the request's digest, followed by the response once there is one."""
    name = f"request:{_digest(tenant_id, key)}"
    digest = _digest(request.session_id, request.user_id, request.message, request.context.get("area"))
    for _ in range(round(_PATIENCE_SECONDS / _POLL_SECONDS)):
        held = await store.claim(name, digest, _KEPT_SECONDS)
        if held is None:
            try:
                response = await answer()
            except InputError:  # refused before anything was done, so the key is free again
                await store.claim(name, digest, _POLL_SECONDS, overwrite=True)
                raise
            with suppress(StoreError):  # the claim stands, so a retry still does not act
                await store.claim(name, digest + response.model_dump_json(), _KEPT_SECONDS, overwrite=True)
            return response
        if not held.startswith(digest):
            raise IdempotencyError("the idempotency key was already used for a different request")
        if held != digest:
            return ConversationResponse.model_validate_json(held.removeprefix(digest))
        await asyncio.sleep(_POLL_SECONDS)
    raise IdempotencyError("the first request with this idempotency key has not finished, and may have acted")


def _digest(*parts: str | None) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()
