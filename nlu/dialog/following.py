"""An utterance in its conversation. Pure: mentions are filled in, and then settled as any others are."""

from dataclasses import dataclass, replace

from nlu.cutting import Utterance
from nlu.dialog import answers, ellipsis, references
from nlu.dialog.focus import Focus, Question
from nlu.dialog.remembering import focus_after, open_question
from nlu.dialog.signals import Signal, signal_in
from nlu.reader import Reader
from nlu.reading import Clause, Context
from nlu.rules.revising import together
from nlu.tokens import CORRECT
from nlu.verdict import Verdict


@dataclass(frozen=True, slots=True)
class Turn:
    verdict: Verdict
    focus: Focus
    """The next one."""
    signal: Signal | None = None
    corrects: bool = False
    """It corrects the last command, which is to be taken back first."""
    mistaken: frozenset[str] = frozenset()
    """The things of the command that it corrects, where it names others in their place."""
    begins_with_yes: bool = False
    """And goes on to something else, so that it releases nothing."""
    answers: bool = False
    """It was an attempt at the open question."""
    wants_states: tuple[str, ...] = ()
    """For 亮着的那个: read these things' states, and call again with them in the context."""


def follow(reader: Reader, text: str, context: Context, focus: Focus) -> Turn:
    utterance = reader.cut(text, context)
    if (signal := signal_in(together(utterance.clauses), focus, reader.groups)) is not None:
        return Turn(Verdict([], "decline", "withdrawn"), focus.without_question(), signal)
    reader.add_views(utterance)
    gist = ellipsis.gist(utterance.clauses, reader)
    if gist is not None and focus.question is not None and answers.is_answer(gist, focus.question, reader):
        question = answers.answered(gist, utterance, focus.question, reader)
        if answers.goes_by_state(question):
            return replace(_by_state(question, utterance, focus, context, reader), answers=True)
        return replace(_settle([*question.clauses], utterance, focus, context, reader), answers=True)
    if gist is not None:
        focus = ellipsis.about(utterance.words, gist, focus, reader)
    clauses, corrects = _completed(utterance.clauses, gist, focus, reader)
    turn = _settle(clauses, utterance, focus, context, reader)
    if corrects:
        mistaken = focus.last[-1].ids if gist is not None and gist.mentions else frozenset()
        return replace(turn, corrects=True, mistaken=mistaken)
    return replace(turn, begins_with_yes=True) if any(first.has("yes") for first in utterance.clauses[:1]) else turn


def _completed(clauses: list[Clause], gist: Clause | None, focus: Focus, reader: Reader) -> tuple[list[Clause], bool]:
    """The clauses with what they leave out, and whether they correct the last command."""
    if gist is not None and (revised := ellipsis.follow_up(references.pointed_out(gist, focus, reader), focus, reader)):
        return revised, ellipsis.corrects(gist, focus, reader)
    corrects = any(first.has(CORRECT) and ellipsis.corrects(first, focus, reader) for first in clauses[:1])
    # a clause looks to the conversation only until the utterance has named something itself
    naming = (index + 1 for index, clause in enumerate(clauses) if clause.mentions or clause.excluded)
    named = next(naming, len(clauses))
    return [references.completed(clause, focus, reader) for clause in clauses[:named]] + clauses[named:], corrects


def _settle(
    clauses: list[Clause], utterance: Utterance, focus: Focus, context: Context, reader: Reader, by_state: bool = True
) -> Turn:
    understanding = reader.read(utterance, clauses, context)
    question = open_question(understanding, reader)
    if by_state and question is not None and answers.goes_by_state(question):
        return _by_state(question, utterance, focus, context, reader)
    return Turn(understanding.verdict, focus_after(focus, understanding, question, reader))


def _by_state(question: Question, utterance: Utterance, focus: Focus, context: Context, reader: Reader) -> Turn:
    if not context.states:
        return Turn(Verdict([], "decline", "missing"), focus, wants_states=question.choices)
    clauses = answers.narrowed_by_state(question, context, reader).clauses
    return _settle([*clauses], utterance, focus, context, reader, by_state=False)
