"""Which timer is meant."""

import re
from collections.abc import Sequence

from nlu.dialog.commands import in_words, seconds_in
from nlu.dialog.exchange import Exchange
from nlu.dialog.state import Timer, WhichTimer
from nlu.dialog.timer_replies import due_at
from nlu.engine import Engine
from nlu.result import Frame
from nlu.slots.moments import is_due
from nlu.verdict import Step, Verdict

CHOSEN = "timer_id"
"""A slot that the dialog adds once the user has said which."""
_PUNCTUATION = re.compile(r"\W")


def fitting(frame: Frame, timers: Sequence[Timer], exchange: Exchange) -> list[Timer]:
    """Those that have the name, the room, the length and the time that the frame gives."""
    slots = frame.slots
    if CHOSEN in slots:
        return [timer for timer in timers if timer.id == slots[CHOSEN]]
    name, area = slots.get("name") or slots.get("conversation_command"), slots.get("area")
    length = seconds_in(slots, "start_")
    due = slots.get("due_date"), slots.get("due_time"), slots.get("due_period")
    found = [
        timer
        for timer in timers
        if (not name or _called(timer, name, exchange))
        and (not length or timer.length == length)
        and (name or _is_of_kind(timer, slots.get("timer_kind")))
        and (not any(due) or (not timer.paused and is_due(due_at(timer, exchange), *due)))
        and (not area or area == timer.request.context.get("area") or _called(timer, area, exchange))
    ]
    return [timer for timer in found if name and timer.name == name] or found


def _is_of_kind(timer: Timer, kind: str | None) -> bool:
    """A command for later is no 闹钟, and what is set for a time of day is no 倒计时."""
    return not ((kind == "alarm" and timer.frames) or (kind == "countdown" and timer.length is None))


def _called(timer: Timer, words: str, exchange: Exchange) -> bool:
    if timer.frames:
        return _holds(timer.request.message, words) or words in in_words(timer.frames, exchange)
    return bool(timer.name) and (words in timer.name or timer.name in words)


def _holds(text: str, words: str) -> bool:
    """关客厅空调 holds 关空调."""
    characters = iter(text)
    return all(character in characters for character in words)


def answer_to(question: WhichTimer, exchange: Exchange, engine: Engine) -> Verdict | None:
    """The command again, for the timers that the message picks. None when it says anything else."""
    phrases, choices = exchange.voice.wording.phrases, question.choices
    words = _PUNCTUATION.sub("", exchange.request.message)
    for padding in phrases["timer.padding"]:
        words = words.replace(padding, "")
    if not words:
        return None
    if words in phrases["timer.every"]:
        picked = list(choices)
    elif place := exchange.voice.wording.names["timer_place"].get(words):
        picked = list(choices[int(place) - 1 :][:1])
    else:
        entities = engine.parse(words, tenant_id=exchange.request.tenant_id).entities
        lengths = [e.value for e in entities if e.kind == "duration" and e.end - e.start == len(words)]
        picked = [t for t in choices if t.length in lengths or words in (t.name or in_words(t.frames, exchange))]
        picked = picked if len(picked) == 1 else []
    frame = question.frame
    steps = [Step(Frame(frame.intent, frame.slots | {CHOSEN: timer.id}), "act") for timer in picked]
    return Verdict(steps, "act", "clear") if steps else None
