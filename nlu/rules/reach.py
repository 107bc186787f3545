"""How far a mood reaches beyond its own clause."""

from datetime import datetime

from nlu.reading import Clause, Reading, Sentence
from nlu.rules.matching import Matcher
from nlu.rules.rulebook import Rulebook
from nlu.rules.splitting import Groups
from nlu.slots.moments import is_past
from nlu.tokens import BORROWED, NOUN, RUN_ON


def spread_moods(
    sentence: Sentence, clauses: list[Clause], rulebook: Rulebook, matcher: Matcher, now: datetime
) -> None:
    """A condition covers every change in the utterance, and a report those that ask for nothing themselves."""
    groups = rulebook.groups
    roles = {role for clause in clauses for role in clause.roles}
    sentence.mood = matcher.mood(frozenset(roles & groups["far_reaching"]))
    changes = [reading for reading in sentence.readings if not rulebook.intents[reading.intent].reads]
    asked = [reading.clause.said for reading in changes if reading.mood is None]
    others = [clause for clause in clauses if clause.said not in asked]
    story = any(is_past(clause.roles, now) for clause in others)
    for reading in changes:
        asks = not groups["asking_for"].isdisjoint(reading.clause.roles)
        told = story and not asks and "le" in reading.clause.roles
        reading.mood = sentence.mood or reading.mood or ("report" if told else None)
        story = story or reading.mood == "report"
        if not roles.isdisjoint(groups["hearsay"]) or _in_doubt(reading, clauses, others, sentence, groups):
            reading.doubtful = True


def _in_doubt(
    reading: Reading, clauses: list[Clause], others: list[Clause], sentence: Sentence, groups: Groups
) -> bool:
    """Whether something that was set aside could be about this change after all."""
    own = reading.clause
    if any(not groups["value"].isdisjoint(remark.roles) and not remark.mentions for remark in sentence.remarks):
        return True
    if (
        reading.domains
        and not own.mentions
        and any(NOUN in remark.roles and not remark.mentions for remark in sentence.remarks)
    ):
        return True
    position = next((index for index, clause in enumerate(clauses) if clause.said == own.said), 0)
    plainly_asked = not groups["imperative"].isdisjoint(own.roles)
    for index, clause in enumerate(clauses):
        if clause not in others:
            continue
        roles = clause.roles.keys()
        if index < position and RUN_ON in roles:
            governs = not groups["governing"].isdisjoint(roles) and "le" not in roles
            if governs or (not plainly_asked and (("le" not in roles and clause.unknown) or "let" in roles)):
                return True  # 没人让 | 你关电视, 我反对 | 把排班停用
        if (
            index < position
            and "past" in roles
            and "le" in own.roles
            and groups["asking_for"].isdisjoint(own.roles)
            and "ba" not in own.roles
        ):
            return True
        if (
            index > position
            and (BORROWED in roles or not clause.mentions)
            and "le" not in roles
            and not groups["second_thought"].isdisjoint(roles)
        ):
            return True  # 关了吧，别别别
    return False
