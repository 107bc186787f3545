"""What `Engine.parse` returns."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Literal

Decision = Literal["act", "confirm", "ask", "decline"]
Source = Literal["rule", "model", "llm"]
Slots = dict[str, Any]


class Intent(StrEnum):
    """The fleet's intents. A frame's intent is a plain string, and compares equal to these."""

    QUERY_ROBOT_STATUS = "query_robot_status"
    QUERY_TASK_STATUS = "query_task_status"
    QUERY_STATISTICS = "query_statistics"
    QUERY_SCHEDULE = "query_schedule"
    CREATE_TASK = "create_task"
    CANCEL_TASK = "cancel_task"
    CONTROL_ROBOT = "control_robot"
    UPDATE_SCHEDULE = "update_schedule"
    GREETING = "greeting"
    HELP = "help"
    UNKNOWN = "unknown"


@dataclass(slots=True)
class Frame:
    """One command, with its names resolved."""

    intent: str
    slots: Slots = field(default_factory=dict)
    targets: list[str] = field(default_factory=list)
    """The ids of the home devices that it is about."""

    def to_dict(self) -> dict[str, Any]:
        return {"intent": self.intent, "slots": self.slots, "targets": self.targets}


@dataclass(slots=True)
class Entity:
    """A name, number or time, at character offsets into the text as given."""

    start: int
    end: int
    kind: str
    value: Any


@dataclass(slots=True)
class Ranked:
    """One of the likeliest intents."""

    intent: str
    confidence: float
    slots: Slots = field(default_factory=dict)


@dataclass(slots=True)
class Result:
    """What an utterance means, and what should happen next."""

    frames: list[Frame]
    """One for each command, in spoken order."""
    decision: Decision
    source: Source
    """The tier that decided."""
    unsure: bool
    """Whether the local tiers would hand the utterance to the LLM."""
    confidence: float
    entities: list[Entity]
    ranking: list[Ranked]

    def to_dict(self) -> dict[str, Any]:
        return {
            "frames": [frame.to_dict() for frame in self.frames],
            "decision": self.decision,
            "source": self.source,
            "unsure": self.unsure,
            "confidence": self.confidence,
            "entities": [{"start": e.start, "end": e.end, "kind": e.kind, "value": e.value} for e in self.entities],
            "ranking": [{"intent": r.intent, "confidence": r.confidence, "slots": r.slots} for r in self.ranking],
        }
