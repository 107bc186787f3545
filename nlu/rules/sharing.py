"""What the clauses of one utterance say for each other: things, times and exceptions."""

from dataclasses import replace
from itertools import pairwise

from nlu.reading import Clause, Groups, Sentence
from nlu.rules.borrowing import Borrowing
from nlu.rules.matching import Matcher
from nlu.rules.remainder import Remainder
from nlu.rules.revising import Reviser
from nlu.rules.timing import Timing
from nlu.tokens import ASIDE, BORROWED

_NEIGHBOURS = 8


class Sharing:
    def __init__(self, groups: Groups, matcher: Matcher, reviser: Reviser) -> None:
        self._groups, self._matcher, self._reviser = groups, matcher, reviser
        self.borrowing = Borrowing(groups, matcher, reviser)
        self.remainder = Remainder(groups, matcher, reviser.names)
        self._timing = Timing(groups, matcher)

    def share(self, clauses: list[Clause], sentence: Sentence) -> list[Clause]:
        clauses = self._with_asides(self._without_echoes(self._timing.with_time_said_last(clauses)))
        shared: list[Clause] = []
        for index, clause in enumerate(clauses):
            if clause.has(ASIDE):
                shared.append(clause)
            elif shared and self._takes_back(clause, shared[-1]):
                sentence.skipped.append(("withdrawn", shared.pop().said))
            elif shared and self._goes_likewise(clause, shared[-1]):
                shared.append(self._reviser.revise(shared[-1], clause.without({"ne"})))
            else:
                clause = self._completed(clause, shared[-_NEIGHBOURS:], clauses[index + 1 :][:_NEIGHBOURS])
                shared.append(self._timing.after(shared[-1], clause) if shared else clause)
        limiting = [clause for clause in shared if clause.excluded or (clause.has("not") and clause.mentions)]
        if limiting:
            shared = [self._less_exceptions(clause, limiting) for clause in shared]
        named = [mention for clause in shared if not clause.has("rest") for mention in clause.mentions]
        return [self.remainder.after(named, clause) if clause.has("rest") else clause for clause in shared]

    def _without_echoes(self, clauses: list[Clause]) -> list[Clause]:
        """In 有没有失败的任务，给我念念 the second clause asks for nothing new."""

        def is_echo(clause: Clause, earlier: Clause) -> bool:
            bare = clause.beyond(self._groups["ignored"]) == {"look"} and not clause.has_any(self._groups["reference"])
            return bare and not clause.mentions and self._matcher.is_request(earlier)

        return clauses[:1] + [each for earlier, each in pairwise(clauses) if not is_echo(each, earlier)]

    def _with_asides(self, clauses: list[Clause]) -> list[Clause]:
        """Beside a command, a verb about something that we do not know is no command: 演习结束了，全体复工."""
        marked = [clause.adding(ASIDE) if self._is_chatter(clause) else clause for clause in clauses]
        commands = any(clause.has_any(self._groups["verb"]) and not clause.has(ASIDE) for clause in marked)
        return marked if commands else clauses

    def _is_chatter(self, clause: Clause) -> bool:
        groups = self._groups
        asks = clause.has("ba") or clause.has_any(groups["asking_for"]) or clause.has_any(groups["free_text"])
        if clause.unknown and not clause.mentions and not asks:
            return True
        states = bool(clause.unknown) or clause.has("le")
        return states and not clause.has_any(groups["verb"]) and not self._matcher.is_request(clause)

    def _takes_back(self, clause: Clause, earlier: Clause) -> bool:
        """关灯，先别关; but not 开空调，别太冷."""
        return not clause.mentions and self._forbids(clause, earlier) and self._matcher.is_request(earlier)

    def _goes_likewise(self, clause: Clause, earlier: Clause) -> bool:
        """主卧多少度，儿童房呢 after a question, and 儿童房也一样 after a command."""
        groups = self._groups
        says_only_which = clause.beyond(groups["ignored"], groups["when"]) <= {"ne"} and not clause.unknown
        if not (says_only_which and clause.has("ne", "also") and self._matcher.is_request(earlier)):
            return False
        asks = self._matcher.change_in(earlier) is None
        return asks == clause.has("ne") and (bool(clause.mentions) or (asks and clause.has_any(groups["when"])))

    def _forbids(self, clause: Clause, other: Clause) -> bool:
        """By a negation of the same verb, or by a negation and nothing else."""
        says_why_to_stop = clause.has("go") and clause.mentions and other.has_any(self._groups["halting"])  # 别去三楼
        if says_why_to_stop or not clause.has("not"):
            return False
        content = clause.beyond(self._groups["ignored"], self._groups["light_verb"], {"not"})
        verbs = content & self._groups["verb"]
        return verbs <= other.roles.keys() if verbs else not content and not clause.unknown

    def _completed(self, clause: Clause, earlier: list[Clause], later: list[Clause]) -> Clause:
        """With the things of the nearest earlier clause that has any, or else of a later remark."""
        remarks = (each for each in later if not each.has("not") and not self._matcher.is_request(each))
        for lender in (*reversed(earlier), *remarks):
            if self.borrowing.can_lend(lender):
                addressed = lender in earlier and self._addresses(lender, clause, just_before=lender is earlier[-1])
                return self.borrowing.borrow(clause, [lender], addressed=addressed)
        return clause

    def _addresses(self, lender: Clause, clause: Clause, just_before: bool) -> bool:
        """7号别闲着了，去扫大堂 is for 7号. 3号卡住了，把大堂扫一下 says why it is not for 3号."""
        if any(mention.generic for mention in clause.mentions):
            return False
        if lender.has("not"):
            return (
                lender.has("forbidding")
                and not lender.has_any(self._groups["excuse"])
                and self._redirects(lender, clause)
            )
        if self._matcher.change_in(lender) and self._matcher.is_request(lender):  # 2号停下，去扫大堂
            sent_on = clause.has("go") and lender.has_any(self._groups["freeing"])
            goes_on = sent_on or (clause.has("time") and lender.has("time", "now"))
            return goes_on and just_before and not clause.has_any(self._groups["another_one"])
        return not (lender.has_any(self._groups["excuse"]) or self._matcher.is_request(lender))

    def _redirects(self, ban: Clause, clause: Clause) -> bool:
        """It asks for something else, or for the same elsewhere: 1号别去食堂，去扫大堂."""
        elsewhere = clause.has("go") and bool(ban.kinds & clause.kinds) and ban.ids.isdisjoint(clause.ids)
        return not self._forbids(ban, clause) or (elsewhere and not clause.has_any(self._groups["another_one"]))

    def _less_exceptions(self, clause: Clause, limiting: list[Clause]) -> Clause:
        """灯都关了，床头灯别关: what another clause forbids is left out of this one."""
        if clause.has("not"):
            return clause
        excluded = [*clause.excluded]
        for other in limiting:
            if self._forbids(other, clause) and other.mentions != clause.mentions[: len(other.mentions)]:
                lent = clause.mentions if clause.has(BORROWED) else []
                excluded += [each for each in other.mentions if each not in lent]
            elif other is not clause and not other.has_any(self._groups["verb"]):
                excluded += other.excluded
        return replace(clause, excluded=excluded)
