"""The agent for a host that has no event loop."""

import asyncio
import threading
from collections.abc import Coroutine, Sequence
from typing import Any, Self, TypeVar

from nlu.agent import ConversationAgent
from nlu.conversation import ConversationRequest, ConversationResponse, Notice
from nlu.errors import InputError

T = TypeVar("T")


class BlockingAgent:
    """Runs an agent in a thread of its own, where timers fire between calls too. Any thread may call it."""

    def __init__(self, agent: ConversationAgent | None = None) -> None:
        self._agent = agent or ConversationAgent()
        self._notices = self._agent.notices()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, name="tingdong", daemon=True)
        self._thread.start()
        try:
            self._wait(self._agent.__aenter__())
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exc_info: object) -> None:
        self.close()

    def close(self) -> None:
        if not self._loop.is_closed():
            self._wait(self._agent.aclose())
            self._wait(self._loop.shutdown_asyncgens())
            self._loop.call_soon_threadsafe(self._loop.stop)
            self._thread.join()
            self._loop.close()

    def chat(self, request: ConversationRequest, *, idempotency_key: str | None = None) -> ConversationResponse:
        return self._wait(self._agent.chat(request, idempotency_key=idempotency_key))

    def get_history(self, session_id: str, limit: int = 20, *, tenant_id: str | None = None) -> list[dict[str, str]]:
        return self._wait(self._agent.get_history(session_id, limit, tenant_id=tenant_id))

    def clear_session(self, session_id: str, *, tenant_id: str | None = None) -> bool:
        return self._wait(self._agent.clear_session(session_id, tenant_id=tenant_id))

    def notify(
        self, session_id: str, message: str, *, tenant_id: str | None = None, about: Sequence[str] | None = None
    ) -> Notice:
        return self._wait(self._agent.notify(session_id, message, tenant_id=tenant_id, about=about))

    def next_notice(self, timeout: float | None = None) -> Notice | None:
        """The next notice of any session. None when the time is up, or the agent closes."""
        return self._wait(self._next_notice(timeout))

    async def _next_notice(self, seconds: float | None) -> Notice | None:
        try:
            async with asyncio.timeout(seconds):
                return await anext(self._notices, None)
        except TimeoutError:
            return None

    def _wait(self, work: Coroutine[Any, Any, T]) -> T:
        if self._loop.is_closed():
            work.close()
            raise InputError("the agent is closed")
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()
