"""它, 那里, 第二个, 另一台 and a dropped subject: the things that a clause leaves to the conversation."""

from dataclasses import replace
from itertools import takewhile

from nlu.dialog.focus import Focus, by_position, pick
from nlu.dialog.lending import means_more_than_the_last, on_offer
from nlu.lexicon.names import number_in_id
from nlu.reader import Reader
from nlu.reading import Clause, Groups, Mention
from nlu.tokens import CORRECT, DOUBT, PLACE

_POINTERS = ("ordinal", "other")


def completed(clause: Clause, focus: Focus, reader: Reader) -> Clause:
    """The clause with the latest things that its action fits. If it names some itself, only the last turn's count."""
    clause = pointed_out(clause, focus, reader)
    only_excepts = clause.excluded and not clause.has_any(reader.groups["verb"])
    if only_excepts or clause.has(*_POINTERS) or (clause.has("here") and clause.mentions):
        return clause
    if means_more_than_the_last(clause, focus, reader.groups):
        return clause
    if clause.has("rest") and focus.topics and not clause.excluded:
        clause = reader.sentences.sharing.remainder.after(focus.topics[0].mentions, clause)
    topics = focus.topics if clause.has_any(reader.groups["reference"]) or not clause.mentions else focus.topics[:1]
    lenders = [
        Clause(topic.roles, _referents(on_offer(topic.mentions, clause), clause, reader.groups)) for topic in topics
    ]
    paired = clause.has("they") and len(lenders) > 1 and _are_a_pair(*lenders[:2])
    if paired:  # 1号别扫了, 4号也别扫了, 它们都回充
        lenders[0].mentions = [*lenders[1].mentions, *lenders[0].mentions]
    whole = reader.sentences.sharing.borrowing.borrow(clause, lenders)
    return whole.adding(DOUBT) if paired or _is_a_guess(clause, whole, focus, reader.groups) else whole


def _are_a_pair(last: Clause, earlier: Clause) -> bool:
    """Two turns that each named one thing, of the same kind."""
    things = [each for topic in (last, earlier) for each in topic.mentions if each.kind != PLACE]
    single = all(each.ids and len(each.ids) == 1 for each in things)
    return single and len(things) == 2 and last.kinds == earlier.kinds and things[0].ids != things[1].ids


def _is_a_guess(clause: Clause, whole: Clause, focus: Focus, groups: Groups) -> bool:
    """Whether a clause may be about other things than those that it has borrowed."""
    if clause.has("also") and whole != clause and any(last.has("weekdays", "same_days") for last in focus.last):
        return True  # after one schedule lost a day, 健身房也取消 may be for that day
    if clause.mentions or not focus.topics:
        return False
    said, before = clause.among(groups["mistakable"]), focus.topics[0].roles.keys() & groups["mistakable"]
    if said and before and said != before:  # after a light's colour temperature, 暖一点 may not be about the room's
        return True
    if any(_may_be_for_then(clause, whole, last, groups) for last in focus.last):
        return True
    # the turn that left a question open may have moved on from these things
    return bool(focus.question and whole.mentions) and not clause.has_any(groups["reference"])


def _may_be_for_then(clause: Clause, whole: Clause, last: Clause, groups: Groups) -> bool:
    """开一半 after 六点开窗帘, though not 静音 after 十分钟后关电视."""
    amends = clause.has("is", CORRECT) or (clause.has("amount") and not clause.has_any(groups["attribute"]))
    waits = last.has("delay", "time") and (amends or not last.has_any(groups["ending"]))
    says_when = clause.has("now", "first", "hurry", "up", "down") or clause.has_any(groups["when"] | groups["subject"])
    ends = clause.has_any(groups["halting"] | groups["ending"])
    return waits and bool(last.kinds & whole.kinds - {PLACE}) and not (says_when or ends)


def _referents(mentions: list[Mention], clause: Clause, groups: Groups) -> list[Mention]:
    """它 is one of a topic's things, and 它们 all of them. An urgent stop does not stop to ask which."""
    if clause.has("unit"):  # 那台 is a machine
        mentions = [each for each in mentions if each.kind not in ("task", "zone")]
    elif clause.has("there") and not clause.has("it"):
        return [each for each in mentions if each.kind in (PLACE, "zone", *groups["own_thing"])]
    if clause.has("they", "each", "urgent"):
        return [replace(mention, chosen=True) for mention in mentions]
    if not clause.has("it", "that"):
        return mentions
    one_of: dict[str, Mention] = {}
    for mention in mentions:
        if (other := one_of.get(mention.kind)) and other.ids and mention.ids:
            mention = Mention(mention.kind, "", other.ids | mention.ids, other.ids | mention.ids)
        if mention.kind != PLACE or clause.mentions:
            one_of[mention.kind] = mention
    return [*one_of.values()]


def pointed_out(clause: Clause, focus: Focus, reader: Reader) -> Clause:
    """第二个 and 另一台 as the things that they are, and 9号任务 where only a server knows of it."""
    if any(mention.kind == "task" and not mention.ids for mention in clause.mentions):
        clause = replace(clause, mentions=[_served_task(mention, focus) for mention in clause.mentions])
    if clause.has("rest") and not (clause.excluded or any(each.placed or not each.generic for each in clause.mentions)):
        return _rest_of_list(clause, focus, reader)
    id_ = _the_other(clause, focus) if clause.has("other") else by_position(clause.roles.get("ordinal"), focus.listed)
    if id_ is None:
        return clause
    meant = pick(reader.site, [id_])
    if any(mention.generic and mention.kind != meant.kind for mention in clause.mentions):
        return clause
    others = [mention for mention in clause.mentions if mention.kind != meant.kind]
    return replace(clause.without(_POINTERS), mentions=[*others, meant])


def _rest_of_list(clause: Clause, focus: Focus, reader: Reader) -> Clause:
    """After some of a list have been dealt with, 其他的 is the others on it."""
    listed, halts = frozenset(focus.listed), clause.has_any(reader.groups["halting"])
    if halts and clause.has("all"):
        return clause
    topics = focus.topics[:1] if halts else focus.topics  # a robot that was only asked about may still be moving
    dealt_with = takewhile(lambda ids: ids & listed and not ids >= listed, (topic.ids for topic in topics))
    left = listed.difference(*dealt_with)
    rest = [id_ for id_ in focus.listed if id_ in left]
    if not rest or len(rest) == len(listed):
        return clause
    others = pick(reader.site, rest)
    if not clause.kinds <= {others.kind}:
        return clause
    whole = replace(clause.without({"rest"}), mentions=[others])
    return whole if halts else whole.adding(DOUBT)


def _served_task(mention: Mention, focus: Focus) -> Mention:
    if mention.kind != "task" or mention.ids or mention.number is None:
        return mention
    ids = frozenset(id_ for id_ in focus.tasks if number_in_id(id_) == mention.number)
    return replace(mention, ids=ids, best=ids)


def _the_other(clause: Clause, focus: Focus) -> str | None:
    """Of a pair that was named, listed or offered, the one that was not last talked of."""
    latest = next((mention for topic in focus.topics for mention in topic.mentions if mention.kind != PLACE), None)
    if latest is None or not latest.ids:
        return None
    named = [
        {id_ for each in topic.mentions if each.kind == latest.kind for id_ in each.ids or ()} for topic in focus.topics
    ]
    said = [mention.best for mention in clause.mentions]
    with_the_one_before = [latest.ids | ids for ids in named[1:2]]
    for group in (*named, set(focus.listed), latest.family, *said, *with_the_one_before):
        if latest.ids < group and len(rest := group - latest.ids) == 1:
            return min(rest)
    return None
