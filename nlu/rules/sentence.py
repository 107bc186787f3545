"""The clauses of one utterance, read together: corrections, shared things, remarks, and the reach of a mood."""

from dataclasses import replace
from datetime import datetime
from itertools import zip_longest

from nlu.reading import Clause, Sentence
from nlu.rules.borrowing import Borrowing
from nlu.rules.clauses import ClauseMaker, together
from nlu.rules.matching import Matcher
from nlu.rules.reach import spread_moods
from nlu.rules.rulebook import WEIGHTS, Rule, Rulebook
from nlu.tokens import CORRECT, DOUBT

_NOT, _NOW, _ASIDE = "not", "now", "aside"


class SentenceReader:
    def __init__(self, rulebook: Rulebook, matcher: Matcher, maker: ClauseMaker) -> None:
        self._rulebook, self._matcher, self._maker = rulebook, matcher, maker
        self._groups = rulebook.groups
        self.borrowing = Borrowing(rulebook.groups, matcher, maker)

    def read(self, clauses: list[Clause], now: datetime) -> Sentence:
        sentence = Sentence()
        if len(clauses) > 1:
            clauses = self.share(self._join_continuations(self.correct(clauses, sentence)), sentence)
        weighed = []
        for clause in clauses:
            found = [] if _ASIDE in clause.roles else self._matcher.read(clause, now)
            weighed += [(self._weight(rule, clause), reading) for rule, reading in found]
            if not found:
                sentence.remarks.append(clause)
        sentence.weight = max((weight for weight, _ in weighed), default=0)
        sentence.readings = [reading for weight, reading in weighed if weight == sentence.weight]
        if len(clauses) > 1:
            spread_moods(sentence, clauses, self._rulebook, self._matcher, now)
        return sentence

    def _weight(self, rule: Rule, clause: Clause) -> int:
        """A question may be a mere remark too: 灯怎么还亮着，关了吧."""
        weight = WEIGHTS.index(rule.entry.weight)
        asks = "look" in clause.roles or not self._groups["asking"].isdisjoint(clause.roles)
        states = not self._groups["chatty"].isdisjoint(clause.roles) or "le" in clause.roles or bool(clause.unknown)
        rhetorical = rule.spec.reads and ("why" in clause.roles or (states and not asks))
        return min(weight, WEIGHTS.index("remark")) if rhetorical else weight

    def correct(self, clauses: list[Clause], sentence: Sentence) -> list[Clause]:
        """A correction revises the clause before it. With nothing after it, it takes everything back."""
        kept: list[Clause] = []
        for clause, following in zip_longest(clauses, clauses[1:]):
            if CORRECT not in clause.roles or not kept:
                kept.append(clause)
            elif clause.mentions or clause.roles.keys() & self._groups["telling"]:
                while len(kept) > 1 and not kept[-1].mentions and self._groups["telling"].isdisjoint(kept[-1].roles):
                    kept.pop()
                kept[-1] = self._maker.revise(kept[-1], clause)
            elif following is None or CORRECT not in following.roles:  # 不对不对 is one correction
                sentence.skipped += [("withdrawn", each.said) for each in kept]
                kept = [clause]
        return kept

    def _join_continuations(self, clauses: list[Clause]) -> list[Clause]:
        """加个计划，每天七点扫大堂 and 大堂要打扫，让5号去 are each one command."""
        joined = clauses[:1]
        for clause in clauses[1:]:
            if self._continues(joined[-1], clause):
                joined[-1] = together([joined[-1], clause])
            else:
                joined.append(clause)
        return joined

    def _continues(self, first: Clause, second: Clause) -> bool:
        groups, roles = self._groups, first.roles.keys() | second.roles.keys()
        kinds = [
            {each.kind for each in clause.mentions if not each.generic or each.domains} for clause in (first, second)
        ]
        if kinds[0] & kinds[1] or not groups["in_addition"].isdisjoint(second.roles):
            return False
        if any(
            first.roles[role] != value
            for role, value in second.roles.items()
            if role in first.roles and role in groups["single"]
        ):
            return False
        own = [
            match.rules[0].entry
            for match in map(self._matcher.match, (first, second))
            if match and not match.rules[0].spec.reads
        ]
        if not own or not self._is_request(first) or (len(own) < 2 and (second.mentions or "set" not in second.roles)):
            return False
        if not (both := self._matcher.match(together([first, second]))) or both.left_over:
            return False
        alike = all(
            (entry.intent, entry.sets) == (both.rules[0].entry.intent, both.rules[0].entry.sets) for entry in own
        )
        return alike or (len(own) == 2 and groups["own_command"].isdisjoint(roles))

    def share(self, clauses: list[Clause], sentence: Sentence) -> list[Clause]:
        """Each clause with what its neighbours said for it."""
        shared: list[Clause] = []
        clauses = self._with_asides(
            [
                each
                for i, each in enumerate(clauses)
                if not (i and self._is_request(clauses[i - 1]) and self._only_asks_to_be_told(each))
            ]
        )
        for index, clause in enumerate(clauses):
            if _ASIDE in clause.roles:
                shared.append(clause)
                continue
            if _NOT in clause.roles and not clause.mentions and shared and self._takes_back(clause, shared[-1]):
                sentence.skipped.append(("withdrawn", shared.pop().said))
                continue
            lenders = [*reversed(shared), *(each for each in clauses[index + 1 :] if not self._is_request(each))]
            if lender := next(filter(self.borrowing.can_lend, lenders), None):
                clause = self.borrowing.borrow(clause, [lender], addressed=self._addresses(lender, clause))
            shared.append(self._at_same_time(clause, shared[-1]) if shared else clause)
        return [self._less_exceptions(clause, shared) for clause in shared]

    def _only_asks_to_be_told(self, clause: Clause) -> bool:
        """有没有失败的任务，给我念念."""
        return (
            not clause.mentions
            and clause.roles.keys() - self._groups["ignored"] == {"look"}
            and not self._groups["reference"] & clause.roles.keys()
        )

    def _addresses(self, lender: Clause, clause: Clause) -> bool:
        """Not if it says why the thing cannot: 3号卡住了，把大堂扫一下."""
        idle = not self._is_request(lender) or (_NOT in lender.roles and not self._forbids(lender, clause))
        return (
            idle
            and self._groups["excuse"].isdisjoint(lender.roles)
            and not any(each.generic for each in clause.mentions)
        )

    def _with_asides(self, clauses: list[Clause]) -> list[Clause]:
        """Beside a request, a verb about something that we do not know is no request: 演习结束了，全体复工."""
        asking_for, groups = self._groups["asking_for"] | {"ba"}, self._groups
        chatter = [
            (
                clause.unknown
                and not clause.mentions
                and not groups["free_text"] & clause.roles.keys()
                and asking_for.isdisjoint(clause.roles)
            )
            or (
                not self._is_request(clause)
                and groups["verb"].isdisjoint(clause.roles)
                and bool(clause.unknown or "le" in clause.roles)
            )
            for clause in clauses
        ]
        if not any(
            not idle and not groups["verb"].isdisjoint(clause.roles)
            for clause, idle in zip(clauses, chatter, strict=True)
        ):
            return clauses
        return [
            replace(clause, roles=clause.roles | {_ASIDE: True}) if idle else clause
            for clause, idle in zip(clauses, chatter, strict=True)
        ]

    def _takes_back(self, negated: Clause, earlier: Clause) -> bool:
        """关灯，先别关; but not 开空调，别太冷."""
        return self._forbids(negated, earlier) and self._is_request(earlier)

    def _forbids(self, negated: Clause, other: Clause) -> bool:
        """With the same verb, or with nothing said but the negation."""
        content = negated.roles.keys() - self._groups["ignored"] - self._groups["light_verb"] - {_NOT}
        verbs = content & self._groups["verb"]
        return verbs <= other.roles.keys() if verbs else not content and not negated.unknown

    def _is_request(self, clause: Clause) -> bool:
        match = None if _ASIDE in clause.roles else self._matcher.match(clause)
        return match is not None and match.rules[0].entry.weight == "request"

    def _at_same_time(self, clause: Clause, earlier: Clause) -> Clause:
        """十分钟后关灯，再关空调: both are for later. A time in a remark may be, so it raises a doubt."""
        when = {role: value for role, value in earlier.roles.items() if role in self._groups["when"]}
        if not when or _NOW in clause.roles or "delay" in clause.roles:
            return clause
        match = None if _ASIDE in earlier.roles else self._matcher.match(earlier)
        if match is None or match.rules[0].spec.reads:
            exact = match is None and not when.keys().isdisjoint(("time", "delay", "sometime"))
            return replace(clause, roles=clause.roles | {DOUBT: True}) if exact else clause
        if not self._groups["when"].isdisjoint(clause.roles):
            when = {"date": when["date"]} if "date" in when else {}
        return replace(clause, roles=when | clause.roles)

    def _less_exceptions(self, clause: Clause, clauses: list[Clause]) -> Clause:
        """灯都关了，床头灯别关: what another clause forbids is left out of this one."""
        if _NOT in clause.roles:
            return clause
        verbs, excluded = self._groups["verb"], clause.excluded
        for other in clauses:
            if (
                _NOT in other.roles
                and self._forbids(other, clause)
                and other.mentions != clause.mentions[: len(other.mentions)]
            ):
                excluded = excluded + other.mentions
            elif other is not clause and other.excluded and verbs.isdisjoint(other.roles):
                excluded = excluded + other.excluded
        return replace(clause, excluded=excluded) if excluded is not clause.excluded else clause
