"""The bodies and query strings that only HTTP has. They check requests, and describe them in /openapi.json."""

from abc import ABC, abstractmethod
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, StrictBool

from nlu.conversation import Id


class Described(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True)


class ForTenant(Described):
    tenant_id: Id | None = None
    """May be left out with a token, or when there is one site."""


class HistoryQuery(ForTenant):
    limit: int = Field(default=20, ge=0)


class ParseRequest(ForTenant):
    text: Any = Field(json_schema_extra={"type": "string"})  # `str` would refuse a lone surrogate, which parses
    area: str | None = None
    """The room that the speaker is in."""
    now: str | None = None
    """The time to count from, in ISO 8601."""


class EventRequest(ForTenant):
    message: str
    """What happened, as the user should hear it."""
    about: list[str] | None = None
    """The ids of the things that it is about. Left out, those that the message names."""


class Feedback(ForTenant):
    helpful: StrictBool


class HistoryMessage(Described):
    role: Literal["user", "assistant", "event"]
    content: str
    timestamp: str


class Cleared(Described):
    cleared: bool
    """Whether there was such a session."""


class Counted(Described):
    counted: Literal[True] = True


class SiteView(Described):
    tenant_id: str
    simulated: bool
    """True when no real server is behind the tenant."""
    areas: list[str]
    examples: list[str]
    """Things to try saying here."""
    too_large: bool
    """True when the site has too many things to read them all. `robots` and `devices` are then empty."""
    robots: list[dict[str, Any]] = []
    devices: list[dict[str, Any]] = []


class Health(Described):
    status: Literal["ready", "degraded"]
    """`degraded` while the store or a server cannot be reached."""
    store: Literal["up", "down"]
    servers_down: int


class Refusal(Described, ABC):
    @classmethod
    @abstractmethod
    def of(cls, cause: str, status: int) -> Self: ...


class Error(Refusal):
    error: str
    """The cause."""

    @classmethod
    def of(cls, cause: str, status: int) -> Self:
        return cls(error=cause)
