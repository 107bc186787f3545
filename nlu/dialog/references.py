"""Fills in what a clause leaves to the conversation: 它, 那里, 第二个, a dropped subject or a dropped verb."""

from dataclasses import replace

from nlu.dialog.answers import by_position
from nlu.dialog.focus import Focus, pick
from nlu.lexicon.names import number_in_id
from nlu.reader import Reader
from nlu.reading import Clause, Mention
from nlu.tokens import CORRECT, DOUBT, PLACE


class References:
    def __init__(self, reader: Reader, focus: Focus) -> None:
        self._reader, self._focus = reader, focus
        self._groups = reader.language.rulebook.groups

    def corrects(self, clause: Clause) -> bool:
        """不对，是3号; or 改到十二点 after a command that has a time. 算了 only changes the subject."""
        roles = clause.roles
        if not self._focus.last or "giving_up" in roles:
            return False
        match = self._reader.matcher.match(self._focus.last[-1])
        changes = (
            "instead" in roles
            and roles.keys() & self._groups["verb"] <= self._groups["light_verb"] | self._focus.last[-1].roles.keys()
        )
        return CORRECT in roles or (changes and match is not None and not match.rules[0].spec.reads)

    def follow_up(self, clause: Clause) -> list[Clause] | None:
        """The last commands with this clause's things or values in place of theirs, if that is all it says."""
        groups, last, roles = self._groups, self._focus.last, clause.roles
        clause = self._by_pointer(clause)
        own, corrects = self._reader.matcher.match(clause), self.corrects(clause)
        verbs = roles.keys() & groups["verb"] - groups["light_verb"]
        if not last or not (
            clause.mentions or roles.keys() - groups["no_follow_up"] or {"again", "once"} <= roles.keys()
        ):
            return None
        whole = (
            own is not None
            and not own.left_over
            and (own.rules[0].entry.weight == "request" or bool(roles.keys() - groups["no_follow_up"] - groups["when"]))
        )
        if not corrects and not self._is_elliptical(clause, whole, verbs):
            return None
        new = replace(
            clause,
            roles={
                role: value for role, value in roles.items() if role not in groups["light_verb"] | {"ne", "instead"}
            },
        )
        revised = [self._reader.clauses.revise(old, new) for old in (last[-1:] if clause.mentions or verbs else last)]
        match, before = map(self._reader.matcher.match, (revised[-1], last[-1]))
        if (
            match is None
            or not match.left_over <= groups["when"].union(before.left_over if before else ())
            or (match.rules[0].spec.reads and roles.keys() & groups["verb"] - last[-1].roles.keys() - {"set"})
        ):
            return None
        if (
            whole
            and not corrects
            and own is not None
            and own.rules[0].entry.intent != match.rules[0].entry.intent
            and roles.keys() - groups["no_follow_up"]
        ):
            return None
        unmarked = clause.mentions and not corrects and not verbs and roles.keys().isdisjoint(groups["likewise"])
        if unmarked and not match.rules[0].spec.reads:  # a bare name, or 2号呢, after a command
            revised = [replace(each, roles=each.roles | {DOUBT: True}) for each in revised]
        return revised

    def _is_elliptical(self, clause: Clause, whole: bool, verbs: set[str]) -> bool:
        roles, earlier = clause.roles.keys(), self._focus.last[-1].roles.keys()
        if verbs:
            return "also" in roles and verbs <= earlier and (bool(clause.mentions) or not whole)
        asks = roles & self._groups["asking"] - {"ne", "q"}
        return (
            not clause.unknown
            and not (asks and whole)
            and (not whole or not roles.isdisjoint(("ne", "also", "instead")))
        )

    def complete(self, clause: Clause) -> Clause:
        """The clause with the latest things that its action fits."""
        clause = self._by_pointer(clause)
        pointed = not self._groups["reference"].isdisjoint(clause.roles)
        if "ordinal" in clause.roles or "other" in clause.roles:
            return clause
        topics = self._focus.topics if pointed or not clause.mentions else self._focus.topics[:1]
        return self._reader.sentences.borrowing.borrow(clause, [self._as_pointed_at(topic, clause) for topic in topics])

    def _as_pointed_at(self, topic: Clause, clause: Clause) -> Clause:
        """它 is one of a topic's things, and 它们 all of them. An urgent stop does not stop to ask."""
        roles, mentions = clause.roles.keys(), topic.mentions
        if "there" in roles and "it" not in roles and "unit" not in roles:
            return replace(topic, mentions=[mention for mention in mentions if mention.kind in (PLACE, "zone")])
        if "unit" in roles:  # 那台 is a machine
            topic = replace(
                topic, mentions=(mentions := [each for each in mentions if each.kind not in ("task", "zone")])
            )
        if not roles.isdisjoint(("they", "each", "urgent")):
            return replace(topic, mentions=[replace(mention, chosen=True) for mention in mentions])
        if roles.isdisjoint(("it", "that")):
            return topic
        merged: dict[str, Mention] = {}
        for mention in mentions:
            if (other := merged.get(mention.kind)) is not None and other.ids and mention.ids:
                mention = Mention(mention.kind, "", other.ids | mention.ids, other.ids | mention.ids)
            if mention.kind != PLACE or clause.mentions:
                merged[mention.kind] = mention
        return replace(topic, mentions=[*merged.values()])

    def _by_pointer(self, clause: Clause) -> Clause:
        """第二个 and 另一台 as the things that they are, and 9号任务 where only a server knows of it."""
        site, focus = self._reader.site, self._focus
        mentions = [self._served_task(mention) for mention in clause.mentions]
        found = by_position(clause.roles.get("ordinal"), focus.listed) or (
            "other" in clause.roles and self._the_other()
        )
        if not found:
            return replace(clause, mentions=mentions)
        meant = pick(site, [found])
        if any(mention.kind != meant.kind and mention.generic for mention in mentions):
            return clause
        roles = {role: value for role, value in clause.roles.items() if role not in ("ordinal", "other")}
        return replace(clause, roles=roles, mentions=[*(each for each in mentions if each.kind != meant.kind), meant])

    def _served_task(self, mention: Mention) -> Mention:
        if mention.kind != "task" or mention.ids or mention.number is None:
            return mention
        ids = frozenset(id_ for id_ in self._focus.tasks if number_in_id(id_) == mention.number)
        return replace(mention, ids=ids, best=ids)

    def _the_other(self) -> str | None:
        """Of a pair that was named, listed or offered, the one that was not last talked of."""
        topics = self._focus.topics
        latest = next((mention for topic in topics for mention in topic.mentions if mention.kind != PLACE), None)
        if latest is None or not latest.ids:
            return None
        named = [{id_ for m in topic.mentions if m.kind == latest.kind for id_ in m.ids or ()} for topic in topics]
        before = [latest.ids | ids for ids in named[1:2]]
        for group in (*named, set(self._focus.listed), latest.family, *before):
            if latest.ids < group and len(rest := group - latest.ids) == 1:
                return min(rest)
        return None
