"""One request while it is being answered."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any
from weakref import WeakKeyDictionary

from nlu.conversation import Action, ConversationRequest, LlmStep, Progress, Stage, storable
from nlu.dialog.state import Change, Message, Moment, Role, Timer
from nlu.dialog.voice import SiteNames, Voice
from nlu.dialog.wording import Wording
from nlu.dispatch.dispatcher import ANY_TENANT
from nlu.dispatch.outcome import Call, Outcome
from nlu.dispatch.unbound import READ_TOOL
from nlu.engine import Engine
from nlu.errors import LimitError
from nlu.limits import UTTERANCE_CHARACTERS
from nlu.reader import Reader
from nlu.reading import Context
from nlu.result import Frame
from nlu.site import Site
from nlu.verdict import Step


@dataclass(slots=True)
class Exchange:
    """What every stage needs to know of a request, and what has been done for it so far."""

    request: ConversationRequest
    tenant_id: str
    reader: Reader
    context: Context
    moment: Moment
    voice: Voice
    on_progress: Callable[[Progress], None] | None = None
    calls: list[Call] = field(default_factory=list)
    outcomes: list[Outcome] = field(default_factory=list)
    taken_back: list[tuple[Change, list[Outcome]]] = field(default_factory=list)
    """Each change that was to be put back, with those of the outcomes that came of trying."""
    just_changed: frozenset[str] = frozenset()
    """The ids of what the session changed last."""
    llm_steps: list[LlmStep] = field(default_factory=list)

    def reads(self, frame: Frame) -> bool:
        spec = self.reader.intents.get(frame.intent)
        return spec.reads if spec else frame.intent == READ_TOOL

    def has_done(self, step: Step) -> bool:
        """Whether this very step has gone through the door; or, for a stop, one like it."""
        frames = (outcome.frame for outcome in self.outcomes)
        return any(frame is step.frame or (step.immediate and frame == step.frame) for frame in frames)

    def tell(self, stage: Stage, **details: Any) -> None:
        if self.on_progress:
            self.on_progress(Progress(stage=stage, **details))

    def actions(self, start: int = 0) -> list[Action]:
        return [Action(tool=c.tool, arguments=c.arguments, result=c.result, ok=c.ok) for c in self.calls[start:]]

    def message(self, role: Role, content: str) -> Message:
        return Message(role, storable(content), self.context.now.isoformat(timespec="seconds"))


class Exchanges:
    """Makes exchanges, and keeps what those of one site share for as long as the engine keeps the site."""

    def __init__(self, engine: Engine, clock: Callable[[], float]) -> None:
        self._engine, self._clock = engine, clock
        self._wording = Wording(engine.packs)
        self._names: WeakKeyDictionary[Reader, SiteNames] = WeakKeyDictionary()

    def voice_without_site(self) -> Voice:
        return Voice(self._wording, SiteNames(Site()), datetime.fromtimestamp(self._clock(), UTC))

    def resume(self, timer: Timer) -> Exchange:
        """In the name of the request that set the timer, and by its calendar if it told one."""
        request, started = timer.request, timer.started
        if started.told is not None:
            now = datetime.fromtimestamp(started.told + self._clock() - started.clock, UTC)
            request = request.model_copy(update={"context": request.context | {"now": now}})
        return self.begin(request.model_copy(update={"tenant_id": timer.tenant_id}))

    def begin(self, request: ConversationRequest) -> Exchange:
        if len(request.message) > UTTERANCE_CHARACTERS:
            raise LimitError(f"the message is longer than the limit of {UTTERANCE_CHARACTERS:,} characters")
        reader = self._engine.reader(request.tenant_id)
        if reader not in self._names:
            self._names[reader] = SiteNames(reader.site)
        clock, told = self._clock(), request.context.get("now")
        context = reader.context(request.context.get("area"), told or datetime.fromtimestamp(clock, UTC))
        return Exchange(
            request,
            request.tenant_id or reader.site.tenant_id or ANY_TENANT,
            reader,
            context,
            Moment(clock, context.now.timestamp() if told else None),
            Voice(self._wording, self._names[reader], context.now),
        )
