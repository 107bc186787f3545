"""Commands in words: what confirmations, questions and failures are made of."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from itertools import groupby
from typing import Any

from nlu.dialog.exchange import Exchange
from nlu.dialog.voice import Said
from nlu.dialog.wording import Facts
from nlu.result import Frame
from nlu.verdict import Step

WHAT = Said("\x00what\x00")
"""Stands in a sentence for its things, so that sentences which differ only in them can be said as one."""
IT = Said("\x00it\x00")

_EVERY_NAME = 1_000


def frame_facts(frame: Frame, exchange: Exchange, thing_id: str | None = None, /, **given: Any) -> dict[str, Any]:
    """A frame's slots, with `what` it is about and what it `does`."""
    voice = exchange.voice
    facts = voice.facts(frame, thing_id) | given
    if "what" not in facts:
        facts["what"] = voice.line(frame.intent, "what", facts) or voice.several(voice.things_in(frame))
    facts["does"] = voice.line(frame.intent, "does", facts) or _plainly(frame, facts, exchange)
    return facts


def _plainly(frame: Frame, facts: Facts, exchange: Exchange) -> str:
    """For an intent with no wording of its own: what its pack says it is about, and every value."""
    voice, spec = exchange.voice, exchange.reader.intents.get(frame.intent)
    things = voice.things_in(frame)
    values = [
        voice.word(slot, facts.get(slot))
        for slot, value in frame.slots.items()
        if value not in things and not (things and slot.endswith("name"))
    ]
    about = voice.wording.names["intent"].get(frame.intent) or (spec and spec.about.rstrip("。.")) or frame.intent
    return voice.phrase(
        "command", about=about, what=facts["what"], values=voice.phrase("list.comma").join(filter(None, values))
    )


def in_words(frames: Sequence[Frame], exchange: Exchange) -> str:
    """Exactly what will happen, with every thing named: 让1号机器人和2号机器人回去充电."""
    voice = exchange.voice
    things_by_command: list[tuple[str, list[str]]] = []
    for frame in frames:
        what = voice.line(frame.intent, "what", voice.facts(frame))
        if what or not frame.targets:
            things = [what or voice.several(voice.things_in(frame), most=_EVERY_NAME)]
            things_by_command.append((frame_facts(frame, exchange, what=WHAT if things[0] else "")["does"], things))
        else:  # a lock and a light are opened in different words
            things_by_command += [
                (frame_facts(frame, exchange, target, what=WHAT)["does"], [voice.name(target)])
                for target in frame.targets
            ]
    merged = _merged(things_by_command)
    return voice.phrase("list.then").join(does.replace(WHAT, voice.listed(names)) for does, names in merged)


def _merged(commands: Iterable[tuple[str, list[str]]]) -> list[tuple[str, list[str]]]:
    merged: list[tuple[str, list[str]]] = []
    for does, names in commands:
        if merged and merged[-1][0] == does and WHAT in does:
            merged[-1][1].extend(names)
        else:
            merged.append((does, names))
    return merged


def steps_in_words(steps: Sequence[Step], exchange: Exchange) -> str:
    """The same, with the time of each command for later."""
    voice, said = exchange.voice, []
    for waits, group in groupby(steps, lambda step: bool(step.later)):
        if waits:
            said += [
                voice.phrase("later", when=when_in_words(s.frame, exchange), does=in_words(s.later, exchange))
                for s in group
            ]
        else:
            said.append(in_words([step.frame for step in group], exchange))
    return voice.phrase("list.then").join(said)


def seconds_in(slots: Facts, prefix: str = "") -> int:
    units = {"hours": 3600, "minutes": 60, "seconds": 1}
    return round(sum(slots.get(prefix + unit, 0) * seconds for unit, seconds in units.items()))


def due_time(frame: Frame, now: datetime) -> datetime:
    """When a timer with these slots goes off."""
    if "time" in frame.slots:
        day = frame.slots.get("date") or now.date().isoformat()
        return datetime.fromisoformat(f"{day}T{frame.slots['time']}").replace(tzinfo=now.tzinfo)
    return datetime.fromtimestamp(now.timestamp() + seconds_in(frame.slots), now.tzinfo)


def when_in_words(frame: Frame, exchange: Exchange) -> str:
    voice, length = exchange.voice, None if "time" in frame.slots else seconds_in(frame.slots)
    return voice.phrase("when", length=length and voice.length(length), moment=voice.moment(due_time(frame, voice.now)))
