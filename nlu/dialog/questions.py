"""What is said when nothing is carried out: a question, a confirmation, or the reason why not."""

from collections.abc import Sequence
from typing import Any

from nlu.dialog.commands import frame_facts, steps_in_words
from nlu.dialog.exchange import Exchange
from nlu.dialog.reply import Reply
from nlu.dialog.voice import Said, Voice
from nlu.lexicon.names import domains_of
from nlu.result import Frame
from nlu.verdict import Gap, Step, Verdict

_CHOICES_READ_OUT = 5
_TIMER_SLOTS = ("duration", "time", "date")


def confirm(steps: Sequence[Step], exchange: Exchange, reply: Reply) -> None:
    doubtful = any(step.reason == "doubtful" for step in steps) and all(step.reason != "risky" for step in steps)
    reply.say(
        exchange.voice.phrase("confirm.doubtful" if doubtful else "confirm", does=steps_in_words(steps, exchange))
    )
    reply.answers += exchange.voice.wording.phrases["confirm.answers"]


def decline(verdict: Verdict, exchange: Exchange, reply: Reply) -> None:
    voice = exchange.voice
    known = f"decline.{verdict.reason}" in voice.wording.phrases
    reason = verdict.reason if known else "not_understood"
    reply.say(voice.phrase(f"decline.{reason}"))
    if reason in ("not_understood", "out_of_scope"):
        reply.suggestions += examples(voice)


def skipped(verdict: Verdict, exchange: Exchange, reply: Reply) -> None:
    """Part of the utterance was carried out. Say which part was not, unless the user asked for just that."""
    for reason, words in verdict.skipped:
        if f"skipped.{reason}" in exchange.voice.wording.phrases:
            reply.say(exchange.voice.phrase(f"skipped.{reason}", words=Said(words)))


def examples(voice: Voice) -> list[str]:
    """Things to try, with the names of this site's first thing of each kind."""
    return voice.each(voice.wording.examples, {kind: Said(voice.name(i)) for kind, i in voice.names.firsts.items()})


def ask(step: Step, exchange: Exchange, reply: Reply) -> None:
    """Say what was wrong with what was said, ask for the one thing, and offer the choices."""
    voice, gap = exchange.voice, step.gap or Gap("action")
    frame = step.later[0] if step.later and gap.slot not in _TIMER_SLOTS else step.frame
    choices = [choice for choice in gap.choices if voice.name(choice)]
    kind = voice.kind(choices) if choices else _kind_of(gap.slot, exchange)
    low, high = gap.limits or (None, None)
    slot = gap.slot if gap.slot in voice.wording.names["slot"] else None
    about = {"said": Said(gap.said), "which": kind, "slot": slot, "low": low, "high": high}
    if (
        step.reason == "unknown_name"
        and not choices
        and exchange.reads(frame)
        and gap.said not in exchange.request.message
    ):
        reply.say(voice.line(frame.intent, "nothing", frame.slots) or voice.phrase("ask.unknown", about))
        return  # the site lacks what the question implies, such as a weather station
    if step.reason == "unknown_name":
        reply.say(voice.phrase("ask.unknown", about))
    elif step.reason == "out_of_range":
        reply.say(voice.phrase("ask.bad_time" if gap.slot in ("date", "time") else "ask.out_of_range", about))
    if len(choices) != 1:
        reply.say(_question(frame, gap, about, exchange))
    _offer(choices, kind, voice, reply)


def _question(frame: Frame, gap: Gap, about: dict[str, Any], exchange: Exchange) -> str:
    voice = exchange.voice
    which = Said(voice.word("which", about["which"]))
    facts = _asking_facts(frame, gap, which, exchange)
    own = (template for lines in voice.wording.lines(frame.intent, facts) for template in lines.ask.get(gap.slot, ()))
    if question := voice.first(own, facts):
        return question
    if which:
        return voice.phrase("ask.thing", about, does=facts["does"] if which in facts["does"] else None)
    general = f"ask.{gap.slot}" if gap.slot in ("action", "date", "time") else "ask.value"
    return voice.phrase(general, facts | about)


def _kind_of(slot: str, exchange: Exchange) -> str:
    """The kind of thing that a slot holds, or nothing when it holds a value."""
    spec = exchange.reader.slots.get(slot.partition("|")[0])
    kind = "device" if slot == "targets" else "area" if slot == "area" else spec.kind if spec else None
    return "" if not kind else kind if kind in exchange.voice.wording.names["which"] else "other"


def _asking_facts(frame: Frame, gap: Gap, which: Said, exchange: Exchange) -> dict[str, Any]:
    """Chinese asks in place: with 哪盏灯 for the thing, the command itself is the question."""
    if not which:
        return frame_facts(frame, exchange)
    given: dict[str, str] = {gap.slot.partition("|")[0]: which}
    if gap.slot == "targets" or not exchange.voice.things_in(frame):
        given["what"] = exchange.voice.line(frame.intent, "what", exchange.voice.facts(frame) | given) or which
    domains = domains_of(gap.choices)
    return frame_facts(frame, exchange, gap.choices[0] if len(domains) == 1 else None, **given)


def _offer(choices: Sequence[str], kind: str, voice: Voice, reply: Reply) -> None:
    """A short list is read out in the site's order. A long one is narrowed by place."""
    names = [voice.name(choice) for choice in choices]
    things = [voice.site.by_id.get(choice) for choice in choices]
    places = dict.fromkeys(
        getattr(thing, "area", None) or voice.word("floor", getattr(thing, "floor", None)) for thing in things
    )
    places.pop("", None)
    if len(names) > _CHOICES_READ_OUT and len(places) > 1:
        reply.say(voice.phrase("ask.floor" if kind == "zone" else "ask.room", count=len(names), counted=kind))
        names = list(places)
    elif len(names) > _CHOICES_READ_OUT:
        reply.say(voice.phrase("ask.many", some=voice.listed(names[:2], "either")))
    elif names:
        reply.say(
            voice.phrase("ask.choices" if len(names) > 1 else "ask.one_choice", choices=voice.listed(names, "or"))
        )
    reply.answers += names[:_CHOICES_READ_OUT]
