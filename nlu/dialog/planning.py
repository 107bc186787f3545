"""From a session and what was understood to what happens next. Pure: nothing here calls, stores or words anything."""

from dataclasses import dataclass, replace

from pydantic import JsonValue

from nlu.config import DialogSettings
from nlu.dialog import undo
from nlu.dialog.exchange import Exchange
from nlu.dialog.focus import Question
from nlu.dialog.following import Turn
from nlu.dialog.state import Change, Moment, Pending, Session
from nlu.verdict import Gap, Step, Verdict

_FAILED_ANSWERS = 2
_SLOT_NEEDED: dict[str | None, str] = {"needs_zone": "zone_id", "needs_time": "time"}


@dataclass(slots=True)
class Plan:
    """What a turn is to do."""

    session: Session
    """As it stands before anything is carried out: a released confirmation is gone from it."""
    verdict: Verdict
    """As the response reports it."""
    steps: tuple[Step, ...] = ()
    """To carry out now."""
    mistakes: tuple[Change, ...] = ()
    """To take back first, where they can be."""
    undoing: bool = False
    """Whether taking back is all that was asked for."""
    remark: str = ""
    """The key of a phrase that says why nothing happens."""
    continuation: JsonValue = None
    """That of the confirmation which was released."""
    closing: str = ""
    """The thinker's."""


def refreshed(session: Session, now: Moment, settings: DialogSettings) -> Session:
    """After a long quiet, only the history is left, and a confirmation that may still be waiting for its yes."""
    if session.last_heard and now.since(session.last_heard) > settings.quiet_seconds:
        session = Session(history=session.history, changing_turns=session.changing_turns, pending=session.pending)
    return replace(session, last_heard=now)


def without_questions(session: Session) -> Session:
    """Once anything else has been said, a later 好的 answers nothing and releases nothing."""
    return replace(
        session,
        focus=session.focus.without_question(),
        question=None,
        failed_answers=0,
        which_timer=None,
        pending=None,
        correcting=False,
    )


def _dropped(session: Session) -> Session:
    """A command that was given up is nothing to follow up on."""
    waiting = session.pending or session.question
    return without_questions(replace(session, focus=replace(session.focus, last=(), listed=())) if waiting else session)


def _awaiting(session: Session, pending: Pending) -> Session:
    return replace(session, pending=pending, focus=replace(session.focus, confirming=True))


def plan_turn(session: Session, turn: Turn, exchange: Exchange, settings: DialogSettings) -> Plan:
    if turn.signal == "undo" and not session.pending:
        return _undo(session, exchange)
    if turn.signal in ("no", "undo"):
        waiting = session.pending or session.question or session.which_timer
        return nothing(_dropped(session), "called_off" if waiting else _timer_stands(session) or "nothing_to_call_off")
    if turn.signal == "yes" and session.pending:
        return _release(session, session.pending, exchange, settings)
    if session.question and _fails_to_answer(turn, session.question):
        return _ask_again(session, turn, session.question)
    if turn.signal == "yes":
        return nothing(without_questions(session), "nothing_to_confirm")
    return _obey(session, turn, exchange)


def nothing(session: Session, remark: str) -> Plan:
    return Plan(session, Verdict([], "decline", "withdrawn"), remark=remark)


def _timer_stands(session: Session) -> str:
    """After a timer has been set, a bare 好的 to 不用了 would sound as if it were cancelled."""
    just_set = session.correctable and any(swap.new is None for change in session.changes for swap in change.swaps)
    return "timer.stands" if just_set else ""


def _obey(session: Session, turn: Turn, exchange: Exchange) -> Plan:
    verdict = turn.verdict
    if verdict.decision == "decline":
        after = without_questions(replace(session, focus=turn.focus))
        same_things = [new.ids for new in turn.focus.topics[:1]] == [old.ids for old in session.focus.topics[:1]]
        refuses = verdict.reason in ("negated", "withdrawn") and same_things and _timer_stands(session)
        return Plan(after, verdict, remark="not_confirmed" if session.pending else refuses or "")
    correcting = (turn.corrects and session.correctable) or (session.correcting and (turn.answers or turn.corrects))
    small_talk = turn.focus.last == session.focus.last and all(map(exchange.reads, verdict.frames))
    after = replace(without_questions(session), focus=turn.focus, correctable=session.correctable and small_talk)
    if verdict.decision == "act":
        steps = tuple(verdict.steps)
        mistakes = undo.mistakes(session.changes, steps, turn.mistaken) if correcting else ()
        unreleased = session.pending and turn.begins_with_yes
        return Plan(after, verdict, steps, mistakes, remark="yes_and_more" if unreleased else "")

    stops = tuple(step for step in verdict.steps if goes_at_once(step))
    held = tuple(step for step in verdict.steps if not goes_at_once(step))
    if verdict.decision == "ask":
        after = replace(after, question=_asked(verdict), correcting=correcting)
    else:
        pending = Pending(steps=held, user_id=exchange.request.user_id, asked=exchange.moment, source=verdict.source)
        after = _awaiting(replace(after, correcting=correcting), pending)
    return Plan(after, verdict, stops)


def lacks_a_name(plan: Plan) -> bool:
    """Whether the turn came to nothing in a way that names missing from the site would explain."""
    question = plan.session.question if plan.verdict.decision == "ask" else None
    if question and question.reason == "missing" and not plan.steps:
        return bool(question.gap and question.gap.slot.endswith(("_id", "targets")) and not question.gap.choices)
    return not plan.steps and plan.verdict.reason in ("not_understood", "out_of_scope", "unknown_name")


def asking_for_the_rest(plan: Plan, exchange: Exchange) -> Plan | None:
    """A lone command that came to nothing, because its server needs one more slot, becomes the question for that."""
    focus, effects = plan.session.focus, [effect for outcome in exchange.outcomes for effect in outcome.effects]
    if not len(plan.steps) == len(focus.last) == len(effects) == 1 or plan.verdict.source == "llm":
        return None
    if (slot := _SLOT_NEEDED.get(effects[0].cause, "")) not in exchange.reader.slots:
        return None
    kind = exchange.reader.slots[slot].kind
    choices = tuple(thing_id for thing_id, its_kind in exchange.voice.names.kinds.items() if its_kind == kind)
    step = Step(plan.steps[0].frame, "ask", "missing", Gap(slot, choices=choices))
    focus = replace(focus, question=Question(focus.last, 0, slot, kind, choices), listed=choices)
    verdict = replace(plan.verdict, steps=[step], decision="ask", reason="missing")
    return Plan(replace(plan.session, focus=focus, question=step), verdict)


def goes_at_once(step: Step) -> bool:
    return step.immediate and step.decision == "act"


def _asked(verdict: Verdict) -> Step | None:
    return next((step for step in verdict.steps if step.decision == "ask"), None)


def _release(session: Session, pending: Pending, exchange: Exchange, settings: DialogSettings) -> Plan:
    if exchange.moment.since(pending.asked) > settings.confirm_seconds:
        return nothing(_dropped(session), "confirmation_expired")
    if pending.user_id != exchange.request.user_id:
        return nothing(session, "not_yours_to_confirm")
    after = without_questions(session)
    verdict = Verdict(list(pending.steps), "act", "clear", pending.source)
    if pending.undoes:
        return Plan(after, verdict, mistakes=session.changes, undoing=True)
    mistakes = undo.mistakes(session.changes, pending.steps) if session.correcting else ()
    return Plan(after, verdict, pending.steps, mistakes, continuation=pending.continuation)


def _fails_to_answer(turn: Turn, question: Step) -> bool:
    """An answer that narrows the choice, or leads to the next question, has not failed."""
    if turn.signal or not turn.answers:
        return turn.signal == "yes"
    again = _asked(turn.verdict)
    if not (again and again.gap and question.gap):
        return turn.verdict.decision in ("ask", "decline")
    return again.reason not in ("missing", "ambiguous") or (again.gap, again.frame) == (question.gap, question.frame)


def _ask_again(session: Session, turn: Turn, question: Step) -> Plan:
    failed = session.failed_answers + 1
    if failed >= _FAILED_ANSWERS:
        return nothing(_dropped(session), "letting_go")
    if again := _asked(turn.verdict):
        explains = again.reason in ("unknown_name", "out_of_range") and again.gap != question.gap
        after, verdict = replace(session, focus=turn.focus), turn.verdict
    else:
        explains, again = False, question
        after, verdict = session, Verdict([question], "ask", question.reason)
    after = replace(after, question=again if explains else replace(again, reason="missing"), failed_answers=failed)
    return Plan(after, verdict, remark="" if explains else "asking_again")


def _undo(session: Session, exchange: Exchange) -> Plan:
    after = without_questions(session)
    if not session.changes:
        return nothing(after, "nothing_to_undo")
    steps = [step for change in reversed(session.changes) for step, _ in undo.ways_back(change, exchange)]
    if any(step.decision == "confirm" for step in steps):
        pending = Pending(steps=tuple(steps), user_id=exchange.request.user_id, asked=exchange.moment, undoes=True)
        after = replace(after, focus=replace(after.focus, last=()))  # repeating that command is no yes to undoing it
        return Plan(_awaiting(after, pending), Verdict(steps, "confirm", "risky"))
    verdict = Verdict(steps, "act", "clear") if steps else Verdict([], "decline", "unsupported")
    return Plan(after, verdict, mistakes=session.changes, undoing=True)
