"""The context builder: what one request tells the LLM, within a budget. Pure."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from nlu.llm.client import Prompt, Round

CUT = "…[cut]"

_LONGEST_MESSAGE = 300
_LONGEST_USER = 1_000
_SHORTEST_FEEDBACK = 200
"""Enough for the status and the cause of a failure, which come first."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Situation:
    """What is known when a turn is handed over. All of it is JSON data."""

    goal: str
    now: str
    area: str | None = None
    user: Mapping[str, Any] = field(default_factory=dict)
    local: Mapping[str, Any] = field(default_factory=dict)
    """What the local tiers found, and why they were unsure."""
    things: Sequence[Mapping[str, Any]] = ()
    """The likeliest to matter first."""
    things_on_site: int = 0
    history: Sequence[tuple[str, str]] = ()
    """Roles and words, oldest first."""


def build_prompt(
    instructions: str, constraints: Sequence[str], situation: Situation, rounds: Sequence[Round], budget: int
) -> Prompt:
    """The briefing and the feedback hold at most `budget` characters, unless the goal and the bare statuses are more.

    The goal and the constraints are never cut. Everything else is JSON, so no name or result can pass for an
    instruction. Older feedback gives way first, then older turns, then the least likely things, then the last feedback.
    """
    older, last = list(rounds[:-1]), list(rounds[-1:])
    history = [{"role": role, "text": _cut(words, _LONGEST_MESSAGE)} for role, words in situation.history]
    things = list(situation.things)

    def excess() -> int:
        feedback = sum(len(each.text) for each_round in older + last for each in each_round.feedback)
        return len(_briefing(situation, history, things)) + feedback - budget

    older = _shortened(older, excess())
    last = _shortened(last, sum(len(each.text) for one in last for each in one.feedback) - budget // 2)
    while history and excess() > 0:
        del history[0]
    while things and excess() > 0:
        del things[-1]
    last = _shortened(last, excess())
    stable = "\n".join([instructions, *(f"- {constraint}" for constraint in constraints)])
    return Prompt(stable, _briefing(situation, history, things), (*older, *last))


def _briefing(situation: Situation, history: Sequence[Any], things: Sequence[Any]) -> str:
    user = as_json(situation.user)
    parts = {
        "things": things,
        "things_left_out": situation.things_on_site - len(things),
        "turns_left_out": len(situation.history) - len(history),
        "recent_turns": history,
        "user": situation.user if len(user) <= _LONGEST_USER else _cut(user, _LONGEST_USER),
        "user_room": situation.area,
        "now": situation.now,
        "local_reading": situation.local,
        "user_says": situation.goal,
    }
    return as_json({key: value for key, value in parts.items() if value})


def _shortened(rounds: Sequence[Round], excess: int) -> list[Round]:
    """With up to `excess` characters taken from their feedback, oldest first."""
    shortened = []
    for each in rounds:
        feedback = []
        for whole in each.feedback:
            text = _cut(whole.text, max(_SHORTEST_FEEDBACK, len(whole.text) - excess))
            excess -= len(whole.text) - len(text)
            feedback.append(replace(whole, text=text))
        shortened.append(replace(each, feedback=tuple(feedback)))
    return shortened


def _cut(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - len(CUT)] + CUT


def as_json(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=str)
    return text.encode(errors="replace").decode()  # a lone surrogate in a server's reply could not be sent
