"""The ASGI app."""

import asyncio
from collections.abc import AsyncIterator, Collection, Mapping
from contextlib import asynccontextmanager
from functools import partial
from os import PathLike
from typing import Any, Self

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from nlu.agent import ConversationAgent
from nlu.config import Config
from nlu.conversation import storable
from nlu.errors import NluError
from nlu.serve import completions, openapi, playground, routes
from nlu.serve.access import Access
from nlu.serve.operation import Call, Operation
from nlu.serve.schemas import Error, Refusal
from nlu.serve.service import Service
from nlu.serve.throttle import DEFAULT_RATE
from nlu.serve.wire import explain, json_response


class Gateway:
    """An agent's routes, to run on an ASGI server or to mount in a host's own app.

    It opens with the server's lifespan, with `async with`, or on its first request. Closing it closes the agent.
    """

    def __init__(
        self,
        agent: ConversationAgent,
        *,
        tokens: Mapping[str, str] | None = None,
        hosts: Collection[str] = (),
        rate_limit: float = DEFAULT_RATE,
        log_utterances: bool = False,
    ) -> None:
        """
        Args:
            tokens: the bearer token of each tenant.
            hosts: without tokens, the names beside loopback's under which it answers. The host must guard them.
            rate_limit: requests a second for each tenant.
            log_utterances: whether the line logged for a turn holds what was said and answered.
        """
        self.service = Service(agent, rate_limit, log_utterances)
        self._access = Access(tokens or {}, hosts)
        self._opening, self._ready = asyncio.Lock(), False
        schema = Operation("GET", "/openapi.json", self.schema, None, dict[str, Any])
        operations = (*routes.OPERATIONS, *completions.OPERATIONS, playground.OPERATION, schema)
        self._schema = openapi.describe(operations, needs_token=self._access.needs_token)
        self._app = Starlette(
            routes=list(map(self._route, operations)),
            exception_handlers=dict.fromkeys((HTTPException, Exception), self._refuse),
            lifespan=self._lifespan,
        )

    @classmethod
    def from_config(cls, config: Config | str | PathLike[str], **arguments: Any) -> Self:
        """A gateway with a configuration's agent and tokens. `arguments` are the constructor's."""
        config = config if isinstance(config, Config) else Config.from_file(config)
        arguments.setdefault("tokens", config.tokens)
        return cls(ConversationAgent.from_config(config), **arguments)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._app(scope, receive, send)

    async def __aenter__(self) -> Self:
        async with self._opening:
            if not self._ready:
                await asyncio.to_thread(self.service.agent.engine.warm_up)
                await self.service.agent.__aenter__()
                self._ready = True
        return self

    async def __aexit__(self, *exc_info: object) -> None:
        await self.aclose()

    async def aclose(self) -> None:
        """Finish the turns under way, and disconnect."""
        await self.service.agent.aclose()

    @asynccontextmanager
    async def _lifespan(self, app: Starlette) -> AsyncIterator[None]:
        async with self:
            yield

    async def schema(self, call: Call[None]) -> dict[str, Any]:
        """Describe the API."""
        return self._schema | {"servers": [{"url": call.http.scope.get("root_path") or "/"}]}

    def _route(self, operation: Operation) -> Route:
        path = operation.path.replace("{id}", "{id:path}")  # an id may hold a slash
        return Route(path, partial(self._answer, operation), methods=[operation.method])

    async def _answer(self, operation: Operation, request: Request) -> Response:
        if not self._ready:
            await self.__aenter__()
        try:
            return await operation.answer(request, self.service, self._access)
        except (HTTPException, NluError) as error:
            return await self._refuse(request, error, operation.error)

    async def _refuse(self, request: Request, error: Exception, shape: type[Refusal] = Error) -> Response:
        status, cause, headers = explain(error)
        self.service.metrics.errors.labels(status).inc()
        return json_response(shape.of(storable(cause), status), status, headers)
