"""What goes into a conversation, and what comes out."""

import re
from datetime import datetime
from typing import Annotated, Any, Literal, Self, TypeVar
from uuid import uuid4

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationError,
    with_config,
)
from pydantic_core import to_json
from typing_extensions import TypedDict

from nlu.errors import InputError
from nlu.result import Decision, Frame, Source

_SURROGATE = re.compile("[\ud800-\udfff]")

Model = TypeVar("Model", bound=BaseModel)
Stage = Literal["understood", "thinking", "thinking_failed", "calling", "called"]
NoticeKind = Literal["timer", "missed", "event"]


def storable(text: str) -> str:
    """The text without lone surrogates, which no store and no JSON reader takes."""
    return _SURROGATE.sub("\ufffd", text)


def checked(model: type[Model], request: dict[str, Any]) -> Model:
    """A request from outside as a model. A mistake in it is an `InputError`."""
    try:
        return model.model_validate(request)
    except ValidationError as error:
        problem = error.errors()[0]
        where = list(map(str, problem["loc"]))
        if problem["type"] == "missing":
            raise InputError(f"the request has no {'.'.join(where)}") from None
        raise InputError(f"the request's {'.'.join(where[:2]) or 'body'} is not valid: {problem['msg']}") from None


@with_config(ConfigDict(extra="allow"))
class RequestContext(TypedDict, total=False):
    """Where, when and by whom something was said. Keys of the host's own are kept, for `authorize`."""

    area: str | None
    """The room that the microphone is in."""
    now: str | datetime | None
    """The turn's time, for understanding and wording."""
    user: dict[str, Any] | None
    """The speaker's `name` and `preferences`."""
    satellite: str | None
    """The device that heard it, on which a timer should ring."""
    can_ring: bool
    """False when the channel cannot deliver a notice. Setting a reminder then says so."""


def _as_json(context: RequestContext) -> RequestContext:
    to_json(context)  # a timer keeps its request, so this must be storable
    return context


Id = Annotated[str, StringConstraints(min_length=1, max_length=256)]


class ConversationRequest(BaseModel):
    """One thing said."""

    model_config = ConfigDict(frozen=True)

    session_id: Id
    tenant_id: Id | None = None
    """May be left out when there is one site."""
    user_id: Id | None = None
    message: Annotated[str, AfterValidator(storable)]
    context: Annotated[RequestContext, BeforeValidator(lambda value: value or {}), AfterValidator(_as_json)] = Field(
        default_factory=RequestContext
    )

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> Self:
        """A request from outside. A mistake in it is an `InputError`."""
        return checked(cls, data)


class Action(TypedDict):
    """One call, under the server's own name for the tool."""

    tool: str
    arguments: dict[str, Any]
    result: Any
    ok: bool


class LlmStep(TypedDict):
    """One call that the LLM proposed, whether or not it was run."""

    cycle: int
    tool: str | None
    """The intent or the server's tool. None for a name that was not offered."""
    status: str
    """As the outcome's (`done`, `failed`, ...); or `held` for a yes, or `not_run`."""
    cause: str | None
    """Why it was not run."""


class ConversationResponse(BaseModel):
    """The answer to one request."""

    session_id: str
    message: str
    intent: str = "unknown"
    """The first frame's."""
    actions_taken: list[Action] = Field(default_factory=list)
    """Every call of the turn, reads and failed ones too."""
    suggestions: list[str] = Field(default_factory=list)
    """Things to say next, each understood as it stands."""
    data: dict[str, Any] | None = None
    """What was read, for tables and charts."""
    decision: Decision = "decline"
    frames: list[Frame] = Field(default_factory=list)
    source: Source = "rule"
    unsure: bool = False
    confidence: float = 1.0
    simulated: bool = False
    """True when no real server was behind it."""
    llm_steps: list[LlmStep] = Field(default_factory=list)


class Progress(BaseModel):
    """How far a turn has come, from `ConversationAgent.stream`."""

    stage: Stage
    frames: list[Frame] = Field(default_factory=list)
    actions_taken: list[Action] = Field(default_factory=list)


class Notice(BaseModel):
    """Something to tell the user that is not an answer: a timer went off or was missed, or something happened."""

    id: str = Field(default_factory=lambda: uuid4().hex)
    kind: NoticeKind
    tenant_id: str
    session_id: str
    message: str
    timestamp: datetime
    suggestions: list[str] = Field(default_factory=list)
    actions_taken: list[Action] = Field(default_factory=list)
    """The calls that a command for later made."""
    context: RequestContext = Field(default_factory=RequestContext)
    """That of the request which set the timer: its `area` and `satellite` say where to ring."""


class IntentSlots(BaseModel):
    """The slots of a fleet frame, typed: `IntentSlots(**frame.slots)`."""

    robot_id: str | None = None
    robot_name: str | None = None
    zone_id: str | None = None
    zone_name: str | None = None
    task_id: str | None = None
    action: str | None = None
    scope: str | None = None
    status: str | None = None
    floor: int | None = None
    building: str | None = None
    task_type: str | None = None
    clean_mode: str | None = None
    urgent: bool | None = None
    priority: int | None = None
    date: str | None = None
    time: str | None = None
    time_range: str | None = None
    weekdays: list[int] | None = None
    kind: str | None = None
    """Of a greeting: hello, thanks or goodbye."""
