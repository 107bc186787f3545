"""How far a mood reaches beyond its own clause."""

from datetime import datetime

from nlu.reading import Clause, Groups, Reading, Sentence
from nlu.rules.matching import Matcher
from nlu.rules.rulebook import Rulebook
from nlu.slots.moments import is_past
from nlu.tokens import ASIDE, BORROWED, DOUBT, NOUN, RUN_ON, UNPAUSED


def spread_moods(
    sentence: Sentence, clauses: list[Clause], rulebook: Rulebook, matcher: Matcher, now: datetime
) -> None:
    """A condition covers every change in the utterance, and a story those that ask for nothing themselves."""
    groups = rulebook.groups
    roles = frozenset(role for clause in clauses for role in clause.roles)
    sentence.mood = matcher.mood(roles & groups["far_reaching"])
    changes = [reading for reading in sentence.readings if not rulebook.intents[reading.intent].reads]
    commands = {reading.clause.said for reading in changes if reading.mood is None}
    positions = {clause.said: index for index, clause in reversed([*enumerate(clauses)])}
    others = [(index, clause) for index, clause in enumerate(clauses) if clause.said not in commands]
    story = any(is_past(clause.roles, now) for _, clause in others)
    clear = {each.clause.said for each in sentence.readings if each.mood == "negated" or not each.left_over}
    miscut = any(clause.has(UNPAUSED) and clause.said not in clear for _, clause in others)
    for reading in changes:
        own, position = reading.clause, positions.get(reading.clause.said, 0)
        asking = own.among(groups["asking_for"]) - ({"hurry"} if own.has("then") else set())  # 立马就停了 only tells
        told = story and own.has("le") and not asking
        reading.mood = sentence.mood or reading.mood or ("report" if told else None)
        story = story or reading.mood == "report"
        earlier = [each for index, each in others if index < position]
        later = [each for index, each in others if index >= position]
        if not roles.isdisjoint(groups["hearsay"]) or any(_may_govern(each, own, groups) for each in earlier):
            reading.doubtful = True
        elif own.has_any(groups["halting"]):  # a stop waits for nothing but a plain second thought
            reading.doubtful |= any(_only_hesitates(each, groups) for each in later)
        else:
            reading.doubtful |= (
                miscut
                or "misgiving" in roles
                or any(_may_complete(each, reading, groups) or _may_ask(each, groups) for each in sentence.remarks)
                or any(_may_unsay(each, own, groups) for each in later)
            )


def _may_complete(remark: Clause, reading: Reading, groups: Groups) -> bool:
    """It holds a value, a noun that could be the device which the change lacks, or what 其他 leaves out."""
    lacks_device = bool(reading.domains) and not reading.clause.mentions
    if remark.mentions:
        return reading.clause.has("rest") and not reading.clause.excluded
    return remark.has_any(groups["value"]) or (lacks_device and remark.has(NOUN))


def _may_ask(remark: Clause, groups: Groups) -> bool:
    """It looks like a command that no rule knows, which is not to be dropped in silence: 解除大门的 | 锁定."""
    named = any(mention.ids or mention.areas for mention in remark.mentions)
    tells = remark.has(ASIDE) or remark.has_any(groups["mood"]) or (remark.has("le") and not remark.has("ba"))
    return named and remark.has_any(groups["verb"] - groups["light_verb"]) and not tells


def _may_govern(earlier: Clause, change: Clause, groups: Groups) -> bool:
    """没人让 | 你关电视, 我反对 | 把排班停用, or 刚才太热，空调开了."""
    if earlier.has(DOUBT) and change.has(BORROWED):  # 电视的开机广告 | 关掉
        return True
    if earlier.has("past") and change.has("le") and not (change.has("ba") or change.has_any(groups["imperative"])):
        return True
    if not earlier.has(RUN_ON):
        return False
    unfinished = not earlier.has("le")
    if unfinished and earlier.has_any(groups["governing"]):
        return True
    return not change.has_any(groups["imperative"]) and (earlier.has("let") or (unfinished and bool(earlier.unknown)))


def _may_unsay(later: Clause, change: Clause, groups: Groups) -> bool:
    """关了吧，别别别; but not 关了吧，不看了."""
    same_things = [each.ids for each in later.mentions] == [each.ids for each in change.mentions]
    names_nothing = not later.mentions or (later.has(BORROWED) and (same_things or not later.has_any(groups["verb"])))
    content = later.beyond(groups["ignored"], groups["second_thought"])
    gives_a_reason = later.has("le") and bool(content) and not later.unknown and content.isdisjoint(groups["verb"])
    return names_nothing and later.has_any(groups["second_thought"]) and not gives_a_reason


def _only_hesitates(later: Clause, groups: Groups) -> bool:
    """2号停下，等等先别; but not 2号停下，别走了."""
    names_its_own = bool(later.mentions) and not later.has(BORROWED)
    says_more = later.unknown or later.has("le", "go") or later.beyond(groups["ignored"], groups["second_thought"])
    return later.has_any(groups["second_thought"]) and not (names_its_own or says_more)
