"""A route as data, from which both its endpoint and its entry in /openapi.json are made."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from nlu.conversation import checked
from nlu.serve.access import Access
from nlu.serve.schemas import Error, Refusal
from nlu.serve.service import Service
from nlu.serve.wire import json_response, read_body

Given = TypeVar("Given")


@dataclass(frozen=True, slots=True)
class Call(Generic[Given]):
    """A request that has been let in."""

    service: Service
    http: Request
    given: Given
    """The body or the query string, checked. Its `tenant_id` is the token's, where there are tokens."""

    @property
    def session_id(self) -> str:
        return str(self.http.path_params["id"])

    @property
    def idempotency_key(self) -> str | None:
        return self.http.headers.get("idempotency-key")


@dataclass(frozen=True, slots=True)
class Operation:
    method: str
    path: str
    handler: Callable[[Call[Any]], Awaitable[Any]]
    """Returns a response, or a value to send as JSON. Its docstring describes the route."""
    takes: type[BaseModel] | None
    """The body of a POST, or else the query string. With None, the route is no tenant's and needs no token."""
    gives: Any = None
    """The type of its JSON answer."""
    media: str | None = None
    """The media type of an answer that is not JSON."""
    is_turn: bool = False
    """A turn takes an idempotency key, and meets the rate limit only once it is known not to be a stop."""
    error: type[Refusal] = Error

    async def answer(self, request: Request, service: Service, access: Access) -> Response:
        access.refuse_strangers(request.headers)
        given: Any = None
        if self.takes:
            given = checked(self.takes, await self._arguments(request, access.tenant_of(request.headers)))
            if not self.is_turn:
                service.admit(given.tenant_id)
        answer = await self.handler(Call(service, request, given))
        return answer if isinstance(answer, Response) else json_response(answer)

    async def _arguments(self, request: Request, token_tenant: str | None) -> dict[str, Any]:
        query = {name: value for name, value in request.query_params.items() if value}
        arguments = await read_body(request) if self.method == "POST" else query
        named = [each for each in (arguments.get("tenant_id"), query.get("tenant_id")) if each is not None]
        if token_tenant and any(each != token_tenant for each in named):
            raise HTTPException(403, "the token is not that tenant's")
        return arguments | {"tenant_id": next(iter(named), token_tenant)}
