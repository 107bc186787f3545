"""A clause takes what it leaves out from another: in the same utterance, or earlier in a conversation."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from nlu.reading import Clause, Groups, Mention
from nlu.rules.matching import Matcher
from nlu.rules.mentions import is_mobile
from nlu.rules.revising import Reviser
from nlu.rules.rulebook import Match
from nlu.rules.views import mask_of
from nlu.tokens import BORROWED, DEVICE, NOUN, PLACE, Roles


@dataclass(frozen=True, slots=True)
class _Loan:
    things: list[Mention]
    roles: Roles
    """What about them: the volume in 再大点, the timer in 暂停."""


class Borrowing:
    def __init__(self, groups: Groups, matcher: Matcher, reviser: Reviser) -> None:
        self._groups, self._matcher, self._reviser = groups, matcher, reviser
        self._lendable = groups["subject"] | groups["attribute"]

    def can_lend(self, clause: Clause) -> bool:
        return bool(clause.mentions) or clause.has_any(self._lendable)

    def borrow(self, clause: Clause, lenders: list[Clause], addressed: bool = False) -> Clause:
        """The clause with the things of the first lender that its action fits.

        `addressed` is for a lender that is there only to say who is meant.
        """
        if not self._may_borrow(clause):
            return clause
        own = self._matcher.match(clause)
        for loan in (loan for lender in lenders for loan in self._loans(clause, lender)):
            kept = [
                each for each in clause.mentions if not any(self._narrows(lent, each, clause) for lent in loan.things)
            ]
            roles = loan.roles | clause.roles | {BORROWED: True}
            candidate = replace(clause, roles=roles, mentions=self._reviser.merge(loan.things, kept))
            match = self._matcher.match(candidate)
            if match and self._fits(clause, loan, own, match) and self._is_wanted(clause, loan, own, match, addressed):
                for lent in loan.things[:1]:
                    candidate.said += "" if clause.mentions else lent.said
                    candidate.view = mask_of(lent, self._reviser.names) + clause.view
                return candidate
        return clause

    def _may_borrow(self, clause: Clause) -> bool:
        """所有灯, 哪些灯 and 外面的灯 say for themselves which they mean."""
        groups = self._groups
        outdoors = clause.has("outside") and DEVICE in clause.kinds
        says_which = outdoors or (clause.has("survey") and not clause.has("there", "they"))
        if says_which or not clause.has_any(groups["telling"]):
            return False
        return clause.has_any(groups["reference"]) or not clause.has_any(groups["everything"])

    def _loans(self, clause: Clause, lender: Clause) -> Iterator[_Loan]:
        lent = set() if clause.has_any(self._groups["self_contained"]) else lender.among(self._lendable)
        if {"task", "zone"} <= clause.kinds:  # 食堂的任务 is not the schedule that was spoken of, as 这个任务 may be
            lent -= self._groups["subject"]
        for things in self._offers(clause, lender):
            # an attribute goes with its device
            roles = (
                lent - self._groups["attribute"] if DEVICE in clause.kinds or (lender.mentions and not things) else lent
            )
            if roles:
                yield _Loan(things, dict.fromkeys(sorted(roles), True))
            if things:
                yield _Loan(things, {})

    def _offers(self, clause: Clause, lender: Clause) -> list[list[Mention]]:
        """What a lender has that the clause lacks: all of it, then each kind alone, then none."""
        own = {mention.kind: mention for mention in clause.mentions}
        if PLACE in own and own[PLACE].unknown:  # 放射科, which the site lacks, is not the zone last spoken of
            own.setdefault("zone", own[PLACE])
        lacking = [
            each for each in lender.mentions if each.kind not in own or self._narrows(each, own[each.kind], clause)
        ]
        if DEVICE in own:
            devices = [each for each in lacking if each.kind == DEVICE]
            return [[]] if own[DEVICE].placed else [devices or self._room(clause, lender), []]
        kinds = dict.fromkeys(mention.kind for mention in lacking)
        singly = [[each for each in lacking if each.kind == kind] for kind in kinds] if len(kinds) > 1 else []
        return [lacking, *singly, []] if lacking else [[]]

    def _room(self, clause: Clause, lender: Clause) -> list[Mention]:
        """What says the lender's room. One that nobody named is kept only by 也 and the like."""
        device = lender.mention(DEVICE)
        goes_there = any(is_mobile(each, self._reviser.names) for each in clause.mentions)
        if device and goes_there and not clause.has("there"):
            return []
        if device and device.chosen and device.near is None and not clause.has_any(self._groups["follow_on"]):
            return []
        return [each for each in lender.mentions if each.kind in (DEVICE, PLACE)][-1:]

    def _narrows(self, lent: Mention, own: Mention, clause: Clause) -> bool:
        """刚才那个灯 is the light last talked of, and 台灯 the one of several that was."""
        if lent.kind != own.kind or own.placed or own.unknown or own.chosen or lent.generic or not lent.ids:
            return False
        if clause.has_any(self._groups["every"]) and not clause.has("they"):
            return False
        if own.kind != DEVICE and len(clause.mentions) > 1 and not clause.has_any(self._groups["reference"]):
            return False  # 走廊的任务 says which
        if own.generic and own.kind != DEVICE:
            return True
        return own.number is None and len(own.best) > 1 and lent.ids <= (own.ids or lent.ids)

    def _fits(self, clause: Clause, loan: _Loan, own: Match | None, match: Match) -> bool:
        """Whether the clause reads at least as well with the loan, and is no question unless it was one."""
        rule = match.rules[0]
        complains = own is not None and rule is own.rules[0] and clause.has_any(self._groups["opinion"])  # 太亮了
        leaves_more = own is not None and len(match.left_over) > len(own.left_over)
        if leaves_more or not (match.is_request or complains):
            return False
        verbs = self._groups["verb"] - own.left_over if own else set()
        if not match.left_over.isdisjoint([*loan.roles, *verbs, *(mention.role for mention in loan.things)]):
            return False
        asks = clause.has("look") or clause.has_any(self._groups["asking"])
        return not rule.spec.reads or asks or (own.rules[0].spec.reads if own else clause.has("it"))

    def _is_wanted(self, clause: Clause, loan: _Loan, own: Match | None, match: Match, addressed: bool) -> bool:
        """今天完成率多少 reads well about the last robot too, but does not ask for it."""
        rule, kinds = match.rules[0], {mention.kind for mention in loan.things} - match.rules[0].ignores
        if not loan.things and own and own.left_over <= self._groups["when"] and DEVICE in clause.kinds:
            return False  # 两分钟后开灯 is not about the timer that was just set
        if kinds == {PLACE} and rule.spec.subject and "area" in rule.spec.slots and not clause.has("there"):
            return False  # a timer is not in the room last spoken of
        if not kinds or clause.has_any(self._groups["reference"]):
            return bool(kinds) or not loan.things
        if clause.has(NOUN) and not kinds.isdisjoint(self._groups["own_thing"]):
            return False  # the noun may be a name that the site lacks
        same_intent = own is not None and any(each.entry.intent == rule.entry.intent for each in own.rules)
        if rule.spec.reads and own is not None and not (own.left_over or same_intent or rule.entry.borrows):
            return False
        if addressed or rule.domains or (own is None and not clause.mentions):
            return True
        listed = kinds <= set(rule.entry.borrows)
        if own is None or rule.spec.reads:
            return listed and (own is None or not clause.mentions)
        if any(not mention.generic for mention in clause.mentions):
            return (listed and not clause.has("start")) or kinds <= clause.kinds
        return listed or same_intent or bool(loan.roles)
