"""Timers in words."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from nlu.dialog.commands import in_words
from nlu.dialog.exchange import Exchange
from nlu.dialog.reply import Reply
from nlu.dialog.state import Swap, Timer
from nlu.dispatch.outcome import Outcome, State

_READ_OUT = 5

TimerResult = Literal[
    "set", "cancelled", "paused", "resumed", "moved", "restored", "status",
    "none", "no_such", "gone", "which",
    "already_paused", "already_running", "too_short", "too_late", "too_many", "no_store",
]  # fmt: skip


@dataclass(slots=True)
class TimerOutcome(Outcome):
    """What came of a timer intent."""

    result: TimerResult = "status"
    timers: tuple[Timer, ...] = ()
    """Those that the result is about, as they now are."""
    swaps: tuple[Swap, ...] = ()


def due_at(timer: Timer, exchange: Exchange) -> datetime:
    now = exchange.context.now
    return datetime.fromtimestamp(round(now.timestamp() + timer.left(exchange.moment)), now.tzinfo)


def describe(timer: Timer, exchange: Exchange) -> State:
    return {
        "name": timer.name,
        "command": in_words(timer.frames, exchange),
        "seconds_left": round(timer.left(exchange.moment)),
        "paused": timer.paused,
        "due": None if timer.paused else due_at(timer, exchange).isoformat(),
    }


def timer_facts(timer: Timer, exchange: Exchange) -> State:
    voice, state = exchange.voice, describe(timer, exchange)
    facts = {
        "name": timer.name,
        "does": state["command"],
        "length": timer.length and voice.length(timer.length),
        "left": voice.length(state["seconds_left"]),
        "moment": state["due"] and voice.moment(datetime.fromisoformat(state["due"])),
    }
    return facts | {"timer": voice.phrase("timer.called", facts), "when": voice.phrase("when", facts)}


def tell_timers(outcome: TimerOutcome, exchange: Exchange, reply: Reply) -> None:
    voice, timers = exchange.voice, outcome.timers
    each = [timer_facts(timer, exchange) for timer in timers[:_READ_OUT]]
    if outcome.result == "status" and len(timers) == 1 and not (timers[0].name or timers[0].frames):
        reply.say(voice.phrase("timer.alone", each[0]))
    elif outcome.result == "status":
        rows = voice.phrase("list.semicolon").join(voice.phrase("timer.row", facts) for facts in each)
        reply.say(voice.phrase("timer.status", rows=rows, count=len(timers) if len(timers) > 1 else None))
    else:
        called = [facts["timer"] for facts in each]
        facts = (each[0] if len(timers) == 1 else {}) | {"count": len(timers), "all": voice.listed(called)}
        reply.say(voice.phrase(f"timer.{outcome.result}", facts, choices=voice.listed(called, "or")))
    if outcome.result == "which":
        reply.answers += voice.wording.phrases["timer.ordinals"][: len(each)]
    if outcome.result == "set":
        reply.suggestions += voice.suggestions(outcome.frame.intent, each[0])
        if not exchange.request.context.get("can_ring", True):
            reply.say(voice.phrase("timer.runs_silently" if timers[0].frames else "timer.cannot_ring"))
    if outcome.rows:
        reply.data.setdefault("timers", []).extend(outcome.rows)
