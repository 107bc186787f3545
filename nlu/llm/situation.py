"""Gathers what is known of a turn, and what came of a step, as data for the LLM."""

from dataclasses import asdict
from typing import Any

from nlu.dialog.thinking import Puzzle
from nlu.dispatch.outcome import Outcome
from nlu.llm.context import Situation
from nlu.site import Thing
from nlu.verdict import Verdict

_MOST_THINGS = 60
_MOST_MESSAGES = 8
_MOST_ROWS = 200


def situation_of(puzzle: Puzzle) -> Situation:
    exchange = puzzle.exchange
    request, context, site = exchange.request, exchange.context, exchange.reader.site
    topics = (mention for topic in puzzle.session.focus.topics for mention in topic.mentions)
    talked_of = [id_ for mention in topics for id_ in sorted(mention.best) if id_ in site.by_id]
    near = exchange.reader.things_near(request.message, context, _MOST_THINGS)
    ids = [*dict.fromkeys([*talked_of[: _MOST_THINGS // 4], *near])][:_MOST_THINGS]
    local = _local_reading(puzzle.local)
    if exchange.outcomes:
        local["carried_out_already"] = [outcome.frame.to_dict() for outcome in exchange.outcomes]
    return Situation(
        goal=request.message,
        now=f"{context.now:%Y-%m-%d %H:%M %A}",
        area=context.area,
        user={
            key: value for key, value in (request.context.get("user") or {}).items() if key in ("name", "preferences")
        },
        local=local,
        things=[_described(site.by_id[id_], exchange.voice.names.kinds[id_]) for id_ in ids],
        things_on_site=len(site.by_id),
        history=[(message.role, message.content) for message in puzzle.session.history[:-1][-_MOST_MESSAGES:]],
    )


def _local_reading(verdict: Verdict) -> dict[str, Any]:
    guesses = [
        {"intent": step.frame.intent, **step.frame.slots, "targets": step.frame.targets[:_MOST_THINGS]}
        for step in verdict.steps
    ]
    return _filled(
        {
            "unsure_because": verdict.reason if verdict.reason != "clear" else "words_left_over",
            "guesses": [_filled(guess) for guess in guesses],
            "left_over": verdict.left_over,
            "set_aside": [{"words": words, "because": reason} for reason, words in verdict.skipped],
        }
    )


def _described(thing: Thing, kind: str) -> dict[str, Any]:
    """A site's `state` is only where a simulator starts, so it is never sent."""
    return _filled(asdict(thing) | {"state": None, "kind": None if kind == "device" else kind})


def report_of(outcome: Outcome) -> dict[str, Any]:
    """What matters most comes first, since a long report is cut at its end."""
    troubles = [effect for effect in outcome.effects if effect.cause]
    return _filled(
        {
            "status": outcome.status,
            "failed": [_filled({"id": e.id, "cause": e.cause, "detail": e.detail}) for e in troubles],
            "notes": sorted({*outcome.notes, *(note for effect in outcome.effects for note in effect.notes)}),
            "count": None if outcome.effects and not outcome.rows else len(outcome.rows),
            "summary": outcome.summary,
            "rows": outcome.rows[:_MOST_ROWS],
            "states": [state for effect in outcome.effects[:_MOST_ROWS] if (state := effect.after or effect.before)],
        }
    )


def _filled(facts: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in facts.items() if value not in (None, "", (), [], {})}
