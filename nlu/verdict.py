"""What settle makes of an utterance: a `Result` with its reasons, for the dialog and the LLM."""

from dataclasses import dataclass
from typing import Literal

from nlu.result import Decision, Frame, Source

Reason = Literal[
    "clear",
    # confirm
    "risky",  # on the always-confirm list
    "doubtful",  # words were left over, or only the model spoke
    # ask: see the step's gap
    "missing",
    "ambiguous",
    "unknown_name",
    "out_of_range",
    # decline
    "negated",
    "question",  # about a command, which is not one
    "report",
    "condition",
    "withdrawn",
    "unsupported",  # a feature that has no intent
    "not_understood",
    "out_of_scope",
]


@dataclass(frozen=True, slots=True)
class Gap:
    """The one thing to ask about."""

    slot: str
    """A slot's name, `targets` for a home device, `duration` for a timer's length, or `action` for what to do."""
    said: str = ""
    """The user's words, for an unknown name or a value that is out of range."""
    choices: tuple[str, ...] = ()
    """Ids in the site's order: those that fit when ambiguous or missing, the nearest for an unknown name."""
    limits: tuple[float, float] | None = None
    """The range that the value was outside."""


@dataclass(slots=True)
class Step:
    """One frame, and what may be done with it."""

    frame: Frame
    decision: Decision
    reason: Reason = "clear"
    gap: Gap | None = None
    later: tuple[Frame, ...] = ()
    """For a command for later: the resolved frames that the timer in `frame` is to carry out."""
    immediate: bool = False
    """A stop: it goes ahead even when another step holds back the utterance."""


@dataclass(slots=True)
class Verdict:
    """The decision on a whole utterance. The most cautious step decides."""

    steps: list[Step]
    decision: Decision
    reason: Reason
    source: Source = "rule"
    unsure: bool = False
    confidence: float = 1.0
    left_over: tuple[str, ...] = ()
    """Words that no rule accounted for."""
    skipped: tuple[tuple[Reason, str], ...] = ()
    """Clauses that became no step, each with the cause and its words: 空调先别开 in 空调先别开，把风扇打开."""

    @property
    def frames(self) -> list[Frame]:
        return [step.frame for step in self.steps]
