"""One case, tried."""

from dataclasses import dataclass

from nlu.cases import Case
from nlu.eval.judge import Judgement
from nlu.result import Result


@dataclass(frozen=True, slots=True)
class Trial:
    case: Case
    result: Result | None
    """None when the utterance was refused with an error."""
    judgement: Judgement
    seconds: float
    reply: str = ""
    """What the agent said, or the error."""
    chatted: bool = False
    """Whether it went through the agent and the simulators, or was only parsed."""
    before: tuple[str, ...] = ()
    """The last few things said in its conversation."""
