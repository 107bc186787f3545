"""What outlives a turn: sessions and timers. All of it is immutable, and can be stored as JSON."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from pydantic import JsonValue

from nlu.conversation import ConversationRequest
from nlu.dialog.focus import Focus
from nlu.result import Frame, Source
from nlu.verdict import Step

HISTORY_KEPT = 50

Role = Literal["user", "assistant", "event"]


class Moment(NamedTuple):
    """A point in time, in seconds since 1970: by the agent's clock, and as the request told it, if it did."""

    clock: float
    told: float | None = None

    def since(self, earlier: "Moment") -> float:
        """Seconds gone by. A told time counts only against another, so a fixed or past one expires nothing."""
        told = self.told - earlier.told if self.told is not None and earlier.told is not None else 0.0
        return max(self.clock - earlier.clock, told)


class Message(NamedTuple):
    role: Role
    content: str
    timestamp: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Timer:
    """A countdown, a reminder or a command for later. Changing one makes another, with a new id."""

    id: str
    tenant_id: str
    request: ConversationRequest
    """The one that set it: its session hears of it, and `authorize` is asked in its name."""
    started: Moment
    seconds: float
    """What was left at `started`."""
    length: int | None
    """The seconds that it was set for, by which people call it. None when it was set for a time of day."""
    paused: bool = False
    name: str = ""
    frames: tuple[Frame, ...] = ()
    """What it is to carry out."""

    @property
    def due(self) -> float | None:
        """When it fires, by the agent's clock."""
        return None if self.paused else self.started.clock + self.seconds

    def left(self, now: Moment) -> float:
        return self.seconds if self.paused else max(0.0, self.seconds - now.since(self.started))


@dataclass(frozen=True, slots=True)
class Swap:
    """One timer in place of another. Setting has no `old`, and cancelling no `new`."""

    old: Timer | None
    new: Timer | None


@dataclass(frozen=True, slots=True)
class WhichTimer:
    """A command that fitted several timers, and those timers in the order offered."""

    frame: Frame
    choices: tuple[Timer, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Change:
    """What one frame changed, and how to put it back."""

    frame: Frame
    ids: tuple[str, ...] = ()
    back: tuple[Frame, ...] = ()
    swaps: tuple[Swap, ...] = ()
    """Those that put the timers back."""
    lasting: bool = False
    """Whether some of it cannot be put back."""
    sweeping: tuple[Frame, ...] = ()
    """What `back` amounts to as a whole, where that could need a confirmation that its parts do not."""
    overwritable: bool = False
    """Whether saying it again with another value leaves no trace of it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Pending:
    """A confirmation that was asked for."""

    steps: tuple[Step, ...]
    user_id: str | None
    asked: Moment
    source: Source = "rule"
    undoes: bool = False
    """Whether the steps are those that put back the session's last changes."""
    continuation: JsonValue = None
    """Opaque: what whoever asked needs in order to go on after the yes."""
    case: dict[str, Any] | None = None
    """What the learning log is to get after the yes."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Session:
    """One conversation."""

    history: tuple[Message, ...] = ()
    last_heard: Moment | None = None
    focus: Focus = field(default_factory=Focus)
    question: Step | None = None
    """The step that the open question is about."""
    failed_answers: int = 0
    which_timer: WhichTimer | None = None
    pending: Pending | None = None
    changes: tuple[Change, ...] = ()
    """Those of the last turn that set out to change something."""
    changing_turns: int = 0
    correctable: bool = False
    """Whether the last command is the one that made `changes`, so that a correction takes them back."""
    correcting: bool = False
    """Whether the open question or confirmation is about such a correction."""

    def having(self, *messages: Message) -> "Session":
        return replace(self, history=(*self.history, *messages)[-HISTORY_KEPT:])
