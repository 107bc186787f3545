"""Lets LinkC's gateway talk to `nlu serve`. It needs only the standard library, so copy it into LinkC.

    service = AgentService(conversation_agent=TingdongAgent("http://127.0.0.1:8000", tenant_id="tenant_001"))

To try it: python examples/linkc_client.py http://127.0.0.1:8000 查看1号机器人状态 让它去充电
"""

import asyncio
import json
import sys
from typing import Any
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener
from uuid import uuid4


class TingdongError(Exception):
    """The gateway turned a request down, or could not be reached."""


class TingdongAgent:
    """Serves one tenant, since LinkC tells its agent of none."""

    def __init__(
        self, url: str, *, tenant_id: str | None = None, token: str | None = None, timeout: float = 30
    ) -> None:
        self._url, self._tenant_id, self._timeout = url.rstrip("/") + "/v1/chat", tenant_id, timeout
        self._headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
        self._opener = build_opener(ProxyHandler({}))

    async def process_message(
        self, session_id: str, message: str, context: dict[str, Any] | None = None
    ) -> dict[str, Any]:
        context = {"can_ring": False} | (context or {})  # LinkC has no way to pass on a timer's notice
        request = {"session_id": session_id, "tenant_id": self._tenant_id, "message": message, "context": context}
        reply = await asyncio.to_thread(self._post, request)
        return {
            "response": reply["message"],
            "intent": reply["intent"],
            "confidence": reply["confidence"],
            "tools_used": [action["tool"] for action in reply["actions_taken"]],
            "suggestions": reply["suggestions"],
        }

    def _post(self, body: dict[str, Any]) -> Any:
        """A lost connection is tried once more. The idempotency key keeps that from acting twice."""
        request = Request(self._url, json.dumps(body).encode(), self._headers | {"Idempotency-Key": uuid4().hex})
        for _ in range(2):
            try:
                with self._opener.open(request, timeout=self._timeout) as response:
                    return json.load(response)
            except HTTPError as error:
                raise TingdongError(f"{error.code}: {error.read().decode(errors='replace')}") from None
            except OSError as error:
                failure = error
        raise TingdongError(f"no answer from {self._url}: {failure}")


async def _talk(url: str, *messages: str) -> None:
    agent, session_id = TingdongAgent(url), uuid4().hex
    for message in messages:
        print((await agent.process_message(session_id, message))["response"])


if __name__ == "__main__":
    asyncio.run(_talk(*sys.argv[1:]))
