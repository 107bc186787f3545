"""An utterance in its conversation. Pure: mentions are filled in, and then settled as any others are."""

from dataclasses import dataclass, replace

from nlu.dialog import answers
from nlu.dialog.focus import Focus, Question, pick, with_rooms
from nlu.dialog.references import References
from nlu.dialog.signals import Signal, signal_in
from nlu.reader import Reader, Understanding, Utterance
from nlu.reading import Clause, Context, Mention, Reading, Sentence
from nlu.result import Frame
from nlu.rules.mentions import areas_of
from nlu.settle.devices import TARGETS
from nlu.tokens import CORRECT, DEVICE, PLACE
from nlu.verdict import Verdict

_LARGEST_FAMILY = 50


@dataclass(frozen=True, slots=True)
class Turn:
    verdict: Verdict
    focus: Focus
    """The next one."""
    signal: Signal | None = None
    corrects: bool = False
    """It corrects the last command, which is to be taken back first."""
    answers: bool = False
    """It was an attempt at the open question."""
    wants_states: tuple[str, ...] = ()
    """For 亮着的那个: read these things' states, and call again with them in the context."""


def follow(reader: Reader, text: str, context: Context, focus: Focus) -> Turn:
    utterance = reader.cut(text, context)
    if (signal := signal_in(utterance, focus, reader)) is not None:
        return Turn(Verdict([], "decline", "withdrawn"), focus.without_question(), signal)
    reader.add_views(utterance)
    clauses, corrects, answering = _in_context(utterance, reader, focus)
    question = replace(focus.question, clauses=tuple(clauses)) if answering and focus.question else None
    if question is None or not answers.goes_by_state(question):
        understanding = reader.read(utterance, clauses, context)
        question = _question(understanding, reader)
    if question is not None and answers.goes_by_state(question):
        if not context.states:
            return Turn(Verdict([], "decline", "missing"), focus, answers=answering, wants_states=question.choices)
        understanding = reader.read(utterance, answers.narrowed_by_state(question, context, reader), context)
        question = _question(understanding, reader)
    return Turn(understanding.verdict, _after(focus, understanding, question, reader), None, corrects, answering)


def _in_context(utterance: Utterance, reader: Reader, focus: Focus) -> tuple[list[Clause], bool, bool]:
    """The clauses to settle, whether they correct the last command, and whether they answer the question."""
    references, clauses = References(reader, focus), utterance.clauses
    if (said := _gist(clauses, reader)) is not None:
        question = focus.question
        if question is not None and answers.is_answer(said, question, reader):
            clauses = [*question.clauses]
            clauses[question.about] = answers.answered(said, utterance, question, reader)
            return clauses, False, True
        if (revised := references.follow_up(said)) is not None:
            return revised, references.corrects(said), False
    corrects = bool(clauses) and CORRECT in clauses[0].roles and references.corrects(clauses[0])
    # a clause looks to the conversation only until the utterance has named something itself
    first_named = next((index for index, clause in enumerate(clauses) if clause.mentions), len(clauses))
    return [references.complete(c) if i <= first_named else c for i, c in enumerate(clauses)], corrects, False


def _gist(clauses: list[Clause], reader: Reader) -> Clause | None:
    """The one clause that matters, where the others only comment: 太早了起不来，七点吧."""
    if len(clauses) < 2:
        return clauses[0] if clauses else None
    groups, corrected = reader.language.rulebook.groups, reader.sentences.correct(clauses, Sentence())
    if any(not groups["far_reaching"].isdisjoint(clause.roles) for clause in clauses):
        return None
    comments = [each for each in corrected if _is_comment(each, reader)]
    rest = [each for each in corrected if each not in comments]
    if len(rest) != 1 or (corrected[-1] is not rest[0] and any("not" in each.roles for each in comments)):
        return clauses[-1] if not rest and len(corrected) == 1 else None
    gist = rest[0]
    second_thought = any(not groups["opinion"].isdisjoint(each.roles) or CORRECT in each.roles for each in clauses)
    only_values = not gist.mentions and not gist.roles.keys() & groups["verb"] - groups["light_verb"]
    if (CORRECT in clauses[0].roles and "giving_up" not in clauses[0].roles) or (second_thought and only_values):
        return replace(gist, roles={role: v for role, v in gist.roles.items() if role != "giving_up"} | {CORRECT: True})
    return gist


def _is_comment(clause: Clause, reader: Reader) -> bool:
    groups, roles = reader.language.rulebook.groups, clause.roles.keys()
    if roles & groups["opinion"] or roles & {"not", "didnt"}:
        return "not" not in roles or not roles & groups["verb"] - groups["light_verb"]
    if clause.mentions:
        return False
    return not roles & (groups["telling"] - groups["light_verb"] - {"look"}) or bool(
        clause.unknown and "soft" not in roles and not roles & groups["verb"] - groups["light_verb"]
    )


def _question(understanding: Understanding, reader: Reader) -> Question | None:
    verdict, readings = understanding.verdict, understanding.readings
    if verdict.decision != "ask":
        return None
    pairs = zip(verdict.steps, readings, strict=True)
    step, asked = next(pair for pair in pairs if pair[0].decision == "ask")
    gone = [r for s, r in zip(verdict.steps, readings, strict=True) if s.immediate and s.decision == "act"]
    clauses = [
        *{
            id(each.clause): each.clause
            for each in understanding.sentence.readings
            if each not in gone and not each.mood
        }.values()
    ]
    about = next((index for index, clause in enumerate(clauses) if clause is asked.clause), len(clauses) - 1)
    slot, choices = (step.gap.slot, step.gap.choices) if step.gap else ("", ())
    kind = DEVICE if slot == TARGETS else reader.slots[slot].kind if slot in reader.slots else None
    return Question(tuple(clauses), about, slot, kind, choices)


def _after(focus: Focus, understanding: Understanding, question: Question | None, reader: Reader) -> Focus:
    verdict, groups = understanding.verdict, reader.language.rulebook.groups
    focus = replace(focus, question=question, confirming=verdict.decision == "confirm")
    if question is not None:
        return replace(focus, last=question.clauses, listed=question.choices or focus.listed)
    if understanding.sentence.weight == 0 and verdict.source == "rule" and verdict.steps:
        return focus  # small talk
    pairs = zip(verdict.steps, understanding.readings, strict=True)
    last = [_resolved(reading, frame, reader) for step, reading in pairs for frame in step.later or [step.frame]]
    mentions = [mention for clause in last for mention in clause.mentions if not mention.generic]
    if not verdict.steps:  # 别让2号回充 still makes 2号 the topic
        clauses = [*(reading.clause for reading in understanding.sentence.readings), *understanding.sentence.remarks]
        named = [each for clause in clauses for each in clause.mentions if not each.generic and not each.unknown]
        mentions = [pick(reader.site, [*mention.best]) for mention in named if len(mention.best) == 1]
    roles = {role: True for clause in last for role in clause.roles if role in groups["subject"] | groups["attribute"]}
    for step in verdict.steps:
        roles |= dict.fromkeys(reader.intents[step.frame.intent].subject.split(), True)
    unique = [*{(mention.kind, mention.ids, mention.areas): mention for mention in mentions}.values()]
    focus = replace(focus, last=tuple(last))
    return focus.about(Clause(roles, with_rooms(unique, reader.site))) if last or unique else focus


def _resolved(reading: Reading, frame: Frame, reader: Reader) -> Clause:
    """The clause with its mentions as the things that they turned out to be."""
    clause = reading.clause
    found = [[value] for slot, value in frame.slots.items() if slot in reader.slots and reader.slots[slot].kind]
    mentions: list[Mention] = []
    for ids in filter(None, [*found, frame.targets]):
        mention = pick(reader.site, ids)
        if (said := clause.mention(mention.kind)) is not None:
            mention.said = said.said or mention.said
            mention.plural = said.plural
            mention.chosen = len(ids) == 1 or not reader.intents[frame.intent].reads
            if (room := said.areas or said.near) or (
                (room := areas_of(mention, reader.names)) and min(room) in said.said
            ):
                mention.near = room
            if said.ids and not said.generic and len(said.ids) <= _LARGEST_FAMILY:
                mention.family = said.family or said.ids
        mentions.append(mention)
    kinds = {mention.kind for mention in mentions} | ({PLACE} if frame.targets else set())
    mentions += [mention for mention in clause.mentions if mention.kind not in kinds and mention.kind != DEVICE]
    fleeting = reader.language.rulebook.groups["fleeting"] | (
        {"each", "all", "except", "rest"} if found or frame.targets else set()
    )
    roles = {role: value for role, value in clause.roles.items() if role not in fleeting}
    return Clause(roles, mentions, said=clause.said, view=clause.view)
