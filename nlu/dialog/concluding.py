"""The end of a turn: the reply, the session as it is kept, and the response."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, islice

from nlu.conversation import ConversationResponse, storable
from nlu.dialog import questions, undo
from nlu.dialog.commands import in_words
from nlu.dialog.exchange import Exchange
from nlu.dialog.outcomes import tell
from nlu.dialog.planning import Plan
from nlu.dialog.reply import Reply
from nlu.dialog.state import Change, Session, Swap, WhichTimer
from nlu.dialog.timer_replies import TimerOutcome, tell_timers
from nlu.dispatch.outcome import Outcome
from nlu.verdict import Verdict

_SUGGESTIONS = 4
_SUGGESTIONS_REMEMBERED = 2_000


def tell_outcomes(exchange: Exchange, reply: Reply) -> None:
    for of_timers, group in groupby(exchange.outcomes, lambda outcome: isinstance(outcome, TimerOutcome)):
        outcomes = list(group)
        if not of_timers:
            tell(outcomes, exchange, reply)
        for outcome in outcomes:
            if isinstance(outcome, TimerOutcome):
                tell_timers(outcome, exchange, reply)


def compose(plan: Plan, exchange: Exchange) -> Reply:
    """What was done, what was not, and then the question if there is one."""
    reply, voice, verdict, session = Reply(), exchange.voice, plan.verdict, plan.session
    if plan.undoing and all(_put_back(change, outcomes) for change, outcomes in exchange.taken_back):
        reply.say(voice.phrase("undone"))
    tell_outcomes(exchange, reply)
    for change, outcomes in exchange.taken_back:
        if change.lasting or not outcomes:
            key = "undo.in_part" if outcomes else "undo.impossible" if plan.undoing else "undo.stands"
            reply.say(voice.phrase(key, does=in_words([change.frame], exchange)))
    if plan.remark:
        reply.say(voice.phrase(plan.remark))
    reply.say(plan.closing)
    if session.correcting and session.changes and not session.failed_answers:
        reply.say(voice.phrase("undo.not_yet"))
    if verdict.decision == "act":
        questions.skipped(verdict, exchange, reply)
    elif verdict.decision == "ask" and session.question:
        questions.ask(session.question, exchange, reply)
    elif verdict.decision == "confirm" and session.pending:
        questions.confirm(session.pending.steps, exchange, reply)
    elif not reply.sentences:
        questions.decline(verdict, exchange, reply)
    return reply


def _put_back(change: Change, outcomes: Sequence[Outcome]) -> bool:
    return not change.lasting and all(outcome.status in ("done", "under_way", "already") for outcome in outcomes)


def remember(plan: Plan, exchange: Exchange, reply: Reply) -> Session:
    """The session after the turn."""
    session = plan.session.having(exchange.message("assistant", reply.text))
    if reply.listed:
        session = replace(session, focus=session.focus.noting(exchange.reader.site, reply.listed, listed=True))
    if which := _which_timer(exchange):
        session = replace(session, which_timer=which)
    if plan.undoing:  # what could not be reached can be tried again
        left = [
            c
            for c, outcomes in exchange.taken_back
            if outcomes and all(o.status in ("failed", "refused") for o in outcomes)
        ]
        return replace(
            session, changes=tuple(reversed(left)), changing_turns=session.changing_turns + 1, correctable=False
        )
    undone = {id(outcome) for _, outcomes in exchange.taken_back for outcome in outcomes}
    attempts = [o for o in exchange.outcomes if id(o) not in undone and not exchange.reads(o.frame)]
    if not attempts:
        return session
    changes = tuple(change for outcome in attempts if (change := _change(outcome, plan)))
    correctable = plan.verdict.decision == "act"
    return replace(
        session, changes=changes, changing_turns=session.changing_turns + 1, correctable=correctable, correcting=False
    )


def _change(outcome: Outcome, plan: Plan) -> Change | None:
    if isinstance(outcome, TimerOutcome):
        swaps = tuple(Swap(swap.new, swap.old) for swap in outcome.swaps)
        return Change(frame=outcome.frame, ids=tuple(t.id for t in outcome.timers), swaps=swaps) if swaps else None
    overwritten = (change for change in plan.mistakes if undo.overwrites(outcome.frame, change))
    if first := next(overwritten, None):  # the way back leads to before the mistake
        return replace(first, frame=outcome.frame)
    return undo.change_made(outcome, confirmed=any(step.reason == "risky" for step in plan.steps))


def _which_timer(exchange: Exchange) -> WhichTimer | None:
    last = exchange.outcomes[-1] if exchange.outcomes else None
    return WhichTimer(last.frame, last.timers) if isinstance(last, TimerOutcome) and last.result == "which" else None


def suggestions(reply: Reply, exchange: Exchange) -> list[str]:
    """While a question is open, only its answers."""
    commands = (text for text in dict.fromkeys(reply.suggestions) if _understood(text, exchange))
    return reply.answers or list(islice(commands, _SUGGESTIONS))


def _understood(text: str, exchange: Exchange) -> bool:
    known = exchange.voice.names.understood
    if text not in known:
        if len(known) > _SUGGESTIONS_REMEMBERED:
            known.clear()
        verdict = exchange.reader.understand(text, exchange.context)
        known[text] = verdict.decision == "act" and not verdict.unsure
    return known[text]


def respond(verdict: Verdict, exchange: Exchange, reply: Reply, *, simulated: bool) -> ConversationResponse:
    frames = [] if verdict.decision == "decline" else verdict.frames
    return ConversationResponse(
        session_id=exchange.request.session_id,
        message=storable(reply.text),
        intent=frames[0].intent if frames else "unknown",
        actions_taken=exchange.actions(),
        suggestions=suggestions(reply, exchange),
        data=reply.data or None,
        decision="ask" if verdict.decision == "act" and _which_timer(exchange) else verdict.decision,
        frames=frames,
        source=verdict.source,
        unsure=verdict.unsure,
        confidence=verdict.confidence,
        simulated=simulated or any(outcome.simulated for outcome in exchange.outcomes),
        llm_steps=exchange.llm_steps,
    )
