"""What a settled turn leaves in the conversation's focus."""

from dataclasses import replace

from nlu.dialog.focus import Focus, Question, pick, with_rooms
from nlu.reader import Reader, Understanding
from nlu.reading import Clause, Mention, Reading, Sentence
from nlu.result import Frame
from nlu.rules.mentions import areas_of
from nlu.settle.devices import TARGETS
from nlu.tokens import DEVICE, PLACE

_LARGEST_FAMILY = 50
_QUANTIFIERS = frozenset({"each", "all", "except", "rest"})


def open_question(understanding: Understanding, reader: Reader) -> Question | None:
    """Its clauses leave out the stops, which go ahead without the answer."""
    if understanding.verdict.decision != "ask":
        return None
    pairs = [*zip(understanding.verdict.steps, understanding.readings, strict=True)]
    gap, asked = next((step.gap, reading.as_said) for step, reading in pairs if step.decision == "ask")
    gone = [reading for step, reading in pairs if step.immediate and step.decision == "act"]
    waiting = {
        id(each.as_said): each.as_said for each in understanding.sentence.readings if not each.mood and each not in gone
    }
    about = [*waiting].index(id(asked)) if id(asked) in waiting else len(waiting) - 1
    slot = gap.slot if gap else ""
    kind = DEVICE if slot == TARGETS else reader.slots[slot].kind if slot in reader.slots else None
    return Question(tuple(waiting.values()), about, slot, kind, gap.choices if gap else ())


def focus_after(focus: Focus, understanding: Understanding, question: Question | None, reader: Reader) -> Focus:
    verdict = understanding.verdict
    if question is not None:
        listed = question.choices or focus.listed
        return replace(focus, question=question, confirming=False, last=question.clauses, listed=listed)
    if verdict.steps and verdict.source == "rule" and understanding.sentence.weight == 0:
        return focus.without_question()  # small talk
    last = [
        _resolved(reading, frame, reader)
        for step, reading in zip(verdict.steps, understanding.readings, strict=True)
        if not (reading.whole and step.later)  # the start of a change for a while stands for its end too
        for frame in step.later or [step.frame]
    ]
    topic = _topic(last, verdict.frames, reader) if last else _named_in(understanding.sentence, reader)
    topics = focus.topics_with(topic) if last or topic.mentions else focus.topics
    moved_on = topic.mentions and all(each.ids is None or each.ids.isdisjoint(focus.listed) for each in topic.mentions)
    return Focus(
        topics, tuple(last), () if moved_on else focus.listed, focus.tasks, confirming=verdict.decision == "confirm"
    )


def _topic(clauses: list[Clause], frames: list[Frame], reader: Reader) -> Clause:
    named = {
        (each.kind, each.ids, each.areas): each for clause in clauses for each in clause.mentions if not each.generic
    }
    roles = [
        role for clause in clauses for group in ("subject", "attribute") for role in clause.among(reader.groups[group])
    ]
    roles += filter(None, (reader.intents[frame.intent].subject for frame in frames))
    return Clause(dict.fromkeys(sorted(roles), True), with_rooms([*named.values()], reader.site))


def _named_in(sentence: Sentence, reader: Reader) -> Clause:
    """别让2号回充 does nothing, and still makes 2号 the topic."""
    clauses = [*(reading.clause for reading in sentence.readings), *sentence.remarks]
    named = (each for clause in clauses for each in clause.mentions if not each.generic and not each.unknown)
    ids = dict.fromkeys(min(mention.best) for mention in named if len(mention.best) == 1)
    return Clause(mentions=with_rooms([pick(reader.site, [id_]) for id_ in ids], reader.site))


def _resolved(reading: Reading, frame: Frame, reader: Reader) -> Clause:
    """The clause with its mentions as the things that they turned out to be."""
    clause = reading.as_said
    things = [[value] for slot, value in frame.slots.items() if slot in reader.slots and reader.slots[slot].kind]
    mentions = [_as_found(ids, clause, frame, reader) for ids in (*things, frame.targets) if ids]
    gone = reader.groups["fleeting"] | _QUANTIFIERS if mentions else reader.groups["fleeting"]
    replaced = {DEVICE, *(mention.kind for mention in mentions), *([PLACE] if frame.targets else [])}
    mentions += [mention for mention in clause.mentions if mention.kind not in replaced]
    roles = {role: value for role, value in clause.roles.items() if role not in gone}
    return Clause(roles, mentions, said=clause.said, view=clause.view)


def _as_found(ids: list[str], clause: Clause, frame: Frame, reader: Reader) -> Mention:
    mention = pick(reader.site, ids)
    if (said := clause.mention(mention.kind)) is None:
        return mention
    mention.said, mention.plural = said.said or mention.said, said.plural
    mention.chosen = len(ids) == 1 or not reader.intents[frame.intent].reads  # 那台 is not all that were asked about
    room = areas_of(mention, reader.names)
    mention.near = said.areas or said.near or (room if room and min(room) in said.said else None)
    if said.ids and not said.generic and len(said.ids) <= _LARGEST_FAMILY:
        mention.family = said.family or said.ids
    return mention
