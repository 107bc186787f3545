"""A clause takes what it leaves out from another: in the same utterance, or earlier in a conversation."""

from collections.abc import Iterator
from dataclasses import replace

from nlu.reading import Clause, Mention
from nlu.rules.clauses import ClauseMaker
from nlu.rules.matching import Matcher
from nlu.rules.rulebook import Match
from nlu.rules.splitting import Groups
from nlu.tokens import BORROWED, DEVICE, PLACE


class Borrowing:
    def __init__(self, groups: Groups, matcher: Matcher, maker: ClauseMaker) -> None:
        self._groups, self._matcher, self._maker = groups, matcher, maker
        self._lendable = groups["subject"] | groups["attribute"]

    def can_lend(self, clause: Clause) -> bool:
        return bool(clause.mentions) or not self._lendable.isdisjoint(clause.roles)

    def borrow(self, clause: Clause, lenders: list[Clause], addressed: bool = False) -> Clause:
        """The clause with the things of the first lender that its action fits.

        `addressed` is for a lender that is there only to say who is meant: 7号别闲着了，去扫大堂.
        """
        groups, roles = self._groups, clause.roles
        if groups["telling"].isdisjoint(roles) or ("survey" in roles and "there" not in roles):
            return clause
        if not groups["everything"].isdisjoint(roles) and groups["reference"].isdisjoint(roles):
            return clause
        own = self._matcher.match(clause)
        for lender in lenders:
            subject = (
                {}
                if groups["self_contained"] & roles.keys()
                else {r: True for r in lender.roles if r in self._lendable}
            )
            for offer in self._offers(clause, lender):
                for lent in [subject, {}] if subject else [{}]:
                    candidate = replace(
                        clause, roles=lent | roles | {BORROWED: True}, mentions=self._merged(offer, clause)
                    )
                    match = self._matcher.match(candidate) if offer or lent else None
                    if match is not None and self._gains(clause, own, offer, match, lent, addressed):
                        candidate.said += "" if clause.mentions else "".join(each.said for each in offer[:1])
                        candidate.view = "".join(map(self._maker.mask, offer[:1])) + clause.view
                        return candidate
        return clause

    def _offers(self, clause: Clause, lender: Clause) -> Iterator[list[Mention]]:
        """What a lender has that the clause lacks: all of it, then each kind alone, then none."""
        own = {mention.kind: mention for mention in clause.mentions}
        lacking = [
            each for each in lender.mentions if each.kind not in own or self._narrows(each, own[each.kind], clause)
        ]
        if DEVICE in own:
            rooms = [each for each in lender.mentions if each.kind in (DEVICE, PLACE)]
            # a room that nobody named is kept only by a plain follow-up: 灯也关了
            unsaid = (
                all(each.chosen and each.near is None for each in rooms if each.kind == DEVICE)
                and rooms
                and rooms[0].kind == DEVICE
            )
            if unsaid and self._groups["follow_on"].isdisjoint(clause.roles):
                rooms = []
            if not own[DEVICE].placed:
                yield [each for each in lacking if each.kind == DEVICE] or rooms[-1:]
        elif lacking:
            kinds = dict.fromkeys(mention.kind for mention in lacking)
            yield lacking
            yield from ([mention for mention in lacking if mention.kind == kind] for kind in kinds if len(kinds) > 1)
        yield []

    def _narrows(self, lent: Mention, own: Mention, clause: Clause) -> bool:
        """刚才那个灯 is the light last talked of, and 台灯 the one of several that was."""
        if own.placed or own.unknown or own.chosen or not lent.ids or lent.generic:
            return False
        if own.generic and own.kind != DEVICE and not self._groups["every"].isdisjoint(clause.roles):
            return "they" in clause.roles
        if own.kind != DEVICE and len(clause.mentions) > 1 and self._groups["reference"].isdisjoint(clause.roles):
            return False  # 走廊的任务 says which
        if "each" in clause.roles and "they" not in clause.roles:
            return False
        return (own.generic and own.kind != DEVICE) or (
            own.number is None and len(own.best) > 1 and lent.ids <= (own.ids or lent.ids)
        )

    def _merged(self, offer: list[Mention], clause: Clause) -> list[Mention]:
        narrowed = {
            lent.kind
            for lent in offer
            for own in clause.mentions
            if lent.kind == own.kind and self._narrows(lent, own, clause)
        }
        return self._maker.merge(offer, [mention for mention in clause.mentions if mention.kind not in narrowed])

    def _gains(
        self,
        clause: Clause,
        own: Match | None,
        offer: list[Mention],
        match: Match,
        lent: dict[str, bool],
        addressed: bool,
    ) -> bool:
        """Whether the clause reads at least as well with the loan, and asked for it."""
        rule, groups = match.rules[0], self._groups
        if own is not None and len(match.left_over) > len(own.left_over):
            return False
        if not match.left_over.isdisjoint([*lent, *(role for mention in offer for role in mention.roles())]):
            return False
        if rule.entry.weight != "request" or (
            rule.spec.reads
            and groups["asking"].isdisjoint(clause.roles)
            and "look" not in clause.roles
            and not (own.rules[0].spec.reads if own else "it" in clause.roles)
        ):
            return False
        kinds = {mention.kind for mention in offer} - rule.ignores
        if not kinds:
            return not offer or kinds == {PLACE}
        if (
            own is not None
            and not own.left_over
            and rule.spec.reads
            and rule.entry.intent != own.rules[0].entry.intent
            and groups["reference"].isdisjoint(clause.roles)
            and not rule.entry.borrows
        ):
            return False
        if (
            addressed
            or rule.domains
            or not groups["reference"].isdisjoint(clause.roles)
            or (own is None and not clause.mentions)
        ):
            return True
        if own is None:
            return kinds <= set(rule.entry.borrows)
        if rule.spec.reads:
            return kinds <= set(rule.entry.borrows) and not clause.mentions
        if any(not mention.generic for mention in clause.mentions):
            return (kinds <= set(rule.entry.borrows) and "start" not in clause.roles) or kinds <= {
                m.kind for m in clause.mentions
            }
        return (
            bool(lent)
            or kinds <= set(rule.entry.borrows)
            or any(each.entry.intent == rule.entry.intent for each in own.rules)
        )
