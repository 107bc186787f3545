"""Outcomes in words. Only what the tools returned is said, never what was intended."""

import re
from collections.abc import Callable, Sequence
from datetime import date

from nlu.dialog.commands import IT, WHAT, frame_facts
from nlu.dialog.exchange import Exchange
from nlu.dialog.questions import examples
from nlu.dialog.reply import Reply
from nlu.dialog.voice import Said, Voice
from nlu.dispatch.outcome import Effect, Outcome, State
from nlu.domains import fleet_replies, home_replies

_ROWS_READ_OUT = 8
_DETAIL_CHARACTERS = 80
_ID = re.compile(r"[\w.-]*\w", re.ASCII)

_ROW_FACTS: dict[str, Callable[[State, Voice], State]] = {
    "robot": fleet_replies.of_robot,
    "device": home_replies.of_device,
}
_LIST_FACTS: dict[str, Callable[[list[State], State, Voice], State]] = {
    "robot": fleet_replies.of_robots,
    "device": home_replies.of_devices,
}


def tell(outcomes: Sequence[Outcome], exchange: Exchange, reply: Reply) -> None:
    """Things that fared alike share a sentence: 1号机器人和2号机器人已暂停."""
    alike: dict[str, dict[str, str]] = {}
    for outcome in outcomes:
        reads = exchange.reads(outcome.frame) or exchange.voice.needs_no_tool(outcome.frame)
        if reads and (outcome.rows or outcome.summary or not outcome.effects):
            _say_alike(alike, exchange.voice, reply)
            _answer(outcome, exchange, reply)
        elif not outcome.effects:
            facts = frame_facts(outcome.frame, exchange)
            reply.say(
                exchange.voice.line(outcome.frame.intent, "nothing", facts) or exchange.voice.phrase("nothing", facts)
            )
        for effect in sorted(outcome.effects, key=lambda effect: effect.status == "already"):
            sentences, name = _effect(outcome, effect, reads, exchange, reply)
            if effect.status in ("done", "under_way") and any(effect.id in things for things in alike.values()):
                _say_alike(alike, exchange.voice, reply)  # the same thing again: keep the order of events
            for sentence in sentences:
                alike.setdefault(sentence, {})[effect.id or name] = name
        _keep_data(outcome, reply)
    _say_alike(alike, exchange.voice, reply)


def _say_alike(alike: dict[str, dict[str, str]], voice: Voice, reply: Reply) -> None:
    for sentence, things in alike.items():
        it = voice.phrase("it" if len(things) == 1 else "they")
        reply.say(sentence.replace(IT, it).replace(WHAT, voice.several(list(things), list(things.values()))))
    alike.clear()


def _keep_data(outcome: Outcome, reply: Reply) -> None:
    rows = outcome.rows or [effect.after for effect in outcome.effects if effect.after]
    if rows:
        reply.data.setdefault(f"{outcome.kind}s", []).extend(rows)
    if outcome.summary:
        reply.data["summary"] = outcome.summary


def _called(kind: str, thing_id: str | None, state: State, voice: Voice) -> str:
    """What to call a thing, even one that the site does not have."""
    if kind in ("task", "schedule") and (called := voice.phrase(kind, state)):
        return called
    name = state.get("name")
    return voice.name(thing_id or "") or (str(name) if name and name != thing_id else "")


def _effect(outcome: Outcome, effect: Effect, reads: bool, exchange: Exchange, reply: Reply) -> tuple[list[str], str]:
    """Sentences with WHAT for the thing, and the thing's name."""
    voice, intent = exchange.voice, outcome.frame.intent
    name = _called(outcome.kind, effect.id, effect.after or effect.before or {}, voice) if effect.id else ""
    facts = _effect_facts(outcome, effect, bool(name), exchange)
    reply.suggestions += voice.suggestions(intent, facts | {"what": name or facts["what"]})
    if effect.cause == "ambiguous":
        reply.listed += [row["id"] for row in outcome.rows if "id" in row]

    notes = {note: _note(note, intent, facts, voice) for note in (*effect.notes, *(() if reads else outcome.notes))}
    if outcome.kind == "thing":  # a pack's own tool often has nothing to read back, and its yes is the answer
        notes.pop("unverified", None)
    status: str = effect.status
    if reads and status in ("failed", "unknown"):
        status = "unread"
    elif status == "done" and notes.get("unverified"):
        status = "sent"
    own = (
        voice.line(intent, status, facts) if status in ("done", "under_way", "already", "failed", "unavailable") else ""
    )
    # Among several things, a note is a sentence of its own where it has one, so that the others can still be shared.
    apart = [note for note in notes if len(outcome.effects) > 1 and f"note.{note}.apart" in voice.wording.phrases]
    sentence = (own or voice.phrase(status, facts)) + "".join(text for note, text in notes.items() if note not in apart)
    return [sentence, *(voice.phrase(f"note.{note}.apart", facts) for note in apart)], name


def _effect_facts(outcome: Outcome, effect: Effect, named: bool, exchange: Exchange) -> State:
    voice = exchange.voice
    given: State = {"it": IT, "outcome": effect.status, "cause": effect.cause} | dict.fromkeys(effect.notes, True)
    for when, state in (("before", effect.before), ("after", effect.after), ("result", next(iter(outcome.rows), None))):
        if state:
            given |= {f"{when}.{key}": value for key, value in _row(outcome.kind, state, voice).items()}
    facts = frame_facts(outcome.frame, exchange, effect.id, **given, **({"what": WHAT} if named else {}))
    if effect.cause:
        facts["detail"] = Said(_ID.sub(lambda word: voice.name(word[0]) or word[0], effect.detail)[:_DETAIL_CHARACTERS])
        facts["rows"] = voice.listed(
            [_called(outcome.kind, row.get("id"), row, voice) for row in outcome.rows[:_ROWS_READ_OUT]]
        )
        facts["why"] = voice.phrase(f"cause.{effect.cause}", facts)
    return facts


def _note(note: str, intent: str, facts: State, voice: Voice) -> str:
    own = (lines.notes[note] for lines in voice.wording.lines(intent, facts) if note in lines.notes)
    return voice.first(next(own, voice.wording.phrases.get(f"note.{note}", ())), facts)


def _row(kind: str, state: State, voice: Voice) -> State:
    more = _ROW_FACTS[kind](state, voice) if kind in _ROW_FACTS else {}
    called = _called(kind, state.get("id"), state, voice)
    started = {"progress": state.get("progress") or None} if kind in ("robot", "task") else {}
    return state | started | more | ({"what": called} if called or "id" in state else {})


def _answer(outcome: Outcome, exchange: Exchange, reply: Reply) -> None:
    voice, intent = exchange.voice, outcome.frame.intent
    facts = frame_facts(outcome.frame, exchange) | {f"summary.{key}": value for key, value in outcome.summary.items()}
    if "start" in outcome.summary and "end" in outcome.summary:
        facts["period"] = voice.word("time_range", f"{outcome.summary['start']}/{outcome.summary['end']}")
    rows = [_row(outcome.kind, row, voice) for row in outcome.rows]
    if says := not rows and voice.line(intent, "says", facts | _at_hand(voice) | _day_asked(outcome, voice)):
        reply.say(says)
    elif rows or outcome.summary:
        facts |= _list_facts(outcome, rows, facts, voice)
        reply.say(voice.line(intent, "answer", facts) or voice.phrase("answer", facts))
    else:
        reply.say(voice.line(intent, "nothing", facts) or voice.phrase("nothing.found", facts))
    for note in outcome.notes:
        reply.say(_note(note, intent, facts, voice))

    named = voice.things_in(outcome.frame)
    if (ids := facts.get("listed") or [row["id"] for row in rows if "id" in row]) and ids != named[:1]:
        reply.listed += ids
    for row in rows[:_ROWS_READ_OUT] if rows and not outcome.summary else [{"status": None}]:
        reply.suggestions += voice.suggestions(intent, facts | row)
    if any(lines.offers_examples for lines in voice.wording.lines(intent, facts)):
        reply.suggestions += examples(voice)


def _at_hand(voice: Voice) -> State:
    """What can be said without a tool: the time, and what can be done with the kinds of thing that the site has."""
    now = voice.now
    today = voice.phrase("date", year=now.year, month=now.month, day=now.day)
    return {"now": voice.time_of_day(now.hour, now.minute), "today": today, "weekday": now.isoweekday()} | {
        "abilities": [kind for kind in voice.wording.names["abilities"] if kind in voice.names.firsts]
    }


def _day_asked(outcome: Outcome, voice: Voice) -> State:
    if "date" not in outcome.frame.slots:
        return {}
    day = date.fromisoformat(outcome.frame.slots["date"])
    return {
        "day.called": voice.near_day(day),
        "day.date": voice.phrase("date", year=day.year, month=day.month, day=day.day),
        "day.weekday": voice.word("weekday", day.isoweekday()),
    }


def _list_facts(outcome: Outcome, rows: list[State], asked: State, voice: Voice) -> State:
    """A row's own keys go before the slots, which are also there as `asked.status` and so on."""
    shown = [] if outcome.summary else rows[:_ROWS_READ_OUT]
    size = "one" if len(rows) == 1 else "few" if len(rows) <= 3 else "many"
    facts = {"count": len(rows), "size": size, "more": len(rows) - len(shown) or None}
    facts |= {f"asked.{slot}": value for slot, value in outcome.frame.slots.items()}
    lines = [
        voice.line(outcome.frame.intent, "row", asked | facts | row)
        or _plain_row(as_read, (asked | row)["what"], voice)
        for row, as_read in zip(shown, outcome.rows, strict=False)
    ]
    facts["rows"] = voice.phrase("list.semicolon").join(lines)
    if size == "one":
        facts |= {f"only.{key}": value for key, value in rows[0].items()}
    elif outcome.kind in _LIST_FACTS and all("id" in row for row in rows):
        facts |= _LIST_FACTS[outcome.kind](rows, outcome.frame.slots, voice)
    return facts


def _plain_row(row: State, what: str, voice: Voice) -> str:
    """For an intent with no wording of its own: each plain value, under its name where a pack gives one."""
    labels = voice.wording.names["slot"]
    values = [
        voice.phrase("value", label=labels.get(key, None if key == "result" else key), value=Said(word))
        for key, value in row.items()
        if key not in ("id", "name") and not isinstance(value, dict) and (word := voice.word(key, value))
    ]
    return voice.phrase("row", what=what, values=voice.phrase("list.pause").join(values))
