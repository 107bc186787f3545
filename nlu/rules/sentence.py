"""The clauses of one utterance, read together: corrected, joined, completed from each other, and then matched."""

from datetime import datetime

from nlu.limits import UTTERANCE_COMMANDS, check_commands
from nlu.reading import Clause, Reading, Sentence
from nlu.rules.matching import Matcher
from nlu.rules.reach import spread_moods
from nlu.rules.revising import Reviser, together
from nlu.rules.rulebook import WEIGHTS, Rule, Rulebook
from nlu.rules.sharing import Sharing
from nlu.rules.superseding import without_superseded
from nlu.tokens import ASIDE, CORRECT

_REMARK = WEIGHTS.index("remark")
_LONGEST_HESITATION = 2  # in clauses


class SentenceReader:
    def __init__(self, rulebook: Rulebook, matcher: Matcher, reviser: Reviser) -> None:
        self._rulebook, self._matcher, self._reviser = rulebook, matcher, reviser
        self._groups = rulebook.groups
        self.sharing = Sharing(rulebook.groups, matcher, reviser)

    def read(self, clauses: list[Clause], now: datetime) -> Sentence:
        sentence = Sentence()
        if len(clauses) > 1:
            clauses = self.sharing.share(self._joined(self.corrected(clauses, sentence)), sentence)
        for clause in clauses:
            found = [] if ASIDE in clause.roles else self._matcher.read(clause, now)
            for rule, reading in found:
                weight = self._weight(rule, clause)
                if weight > sentence.weight:
                    sentence.weight, sentence.readings = weight, []
                if weight == sentence.weight:
                    sentence.readings.append(reading)
            if not found:
                sentence.remarks.append(clause)
        if len(clauses) > 1:
            check_commands(len(sentence.readings))
            self._drop_musings(sentence)
            sentence.readings = without_superseded(sentence.readings, self._groups)
            spread_moods(sentence, clauses, self._rulebook, self._matcher, now)
        return sentence

    def _drop_musings(self, sentence: Sentence) -> None:
        """An odd or unfinished question that leads up to a change wants no answer: 2号在那儿当雕塑吗？让它继续."""
        readings, intents = sentence.readings, self._rulebook.intents
        first = next((i for i, each in enumerate(readings) if not (intents[each.intent].reads or each.mood)), 0)
        for each in readings[:first]:
            if each.mood is None and _is_musing(each):
                readings.remove(each)
                sentence.remarks.append(each.clause)

    def _weight(self, rule: Rule, clause: Clause) -> int:
        """What looks like a question may be a mere remark: 灯怎么还亮着，关了吧."""
        weight = WEIGHTS.index(rule.entry.weight)
        if not rule.spec.reads:
            return weight
        asks = clause.has("look") or clause.has_any(self._groups["asking"])
        states = clause.has("le") or clause.has_any(self._groups["chatty"]) or bool(clause.unknown)
        return min(weight, _REMARK) if clause.has("why") or (states and not asks) else weight

    def corrected(self, clauses: list[Clause], sentence: Sentence) -> list[Clause]:
        """A correction revises the clause before it. With nothing after it, it takes everything back."""
        kept: list[Clause] = []
        correcting = False
        for index, clause in enumerate(clauses):
            correcting |= bool(kept) and clause.has(CORRECT)
            if not correcting:
                kept.append(clause)
            elif self._says_something(clause):
                while len(kept) > 1 and not self._may_be_corrected(kept[-1]):
                    kept.pop()
                kept[-1], correcting = self._reviser.revise(kept[-1], clause), False
            elif not self._goes_on(clause, clauses[index + 1 : index + 1 + _LONGEST_HESITATION]):
                sentence.skipped += [("withdrawn", each.said) for each in kept]
                kept, correcting = [clause.without({"giving_up"})], False
        return kept

    def _goes_on(self, correction: Clause, following: list[Clause]) -> bool:
        """不对，不对 is one correction, and so is 不对，我糊涂了，是2号."""
        if following and following[0].has(CORRECT):
            return True
        return not correction.has("giving_up") and any(map(self._says_something, following))

    def _may_be_corrected(self, clause: Clause) -> bool:
        """In 取消8号，我看一眼，不对，9号 it is not the looking."""
        return bool(clause.mentions) or (self._says_something(clause) and self._matcher.is_request(clause))

    def _says_something(self, clause: Clause) -> bool:
        telling = clause.among(self._groups["telling"])
        return bool(clause.mentions or (telling - self._groups["light_verb"] if clause.unknown else telling))

    def _joined(self, clauses: list[Clause]) -> list[Clause]:
        """加个计划，每天七点扫大堂 and 大堂要打扫，让5号去 are each one command."""
        joined = clauses[:1]
        for clause in clauses[1:]:
            if self._complement(joined[-1], clause) and self._make_one_command(joined[-1], clause):
                joined[-1] = together([joined[-1], clause])
            else:
                joined.append(clause)
        return joined

    def _complement(self, first: Clause, second: Clause) -> bool:
        """Whether the second gives no thing or value that the first has too."""
        if len(first.mentions) > UTTERANCE_COMMANDS:
            return False
        kinds = [{each.kind for each in c.mentions if each.domains or not each.generic} for c in (first, second)]
        values = first.among(self._groups["single"]) & second.roles.keys()
        agree = all(first.roles[role] == second.roles[role] for role in values)
        agree &= not (first.has("up") and second.has("down")) and not (first.has("down") and second.has("up"))
        agree &= not all(each.has("remind") and each.has_any(self._groups["when"]) for each in (first, second))
        return agree and kinds[0].isdisjoint(kinds[1]) and not second.has_any(self._groups["in_addition"])

    def _make_one_command(self, first: Clause, second: Clause) -> bool:
        both = together([first, second])
        *apart, joint = [self._matcher.change_in(clause) for clause in (first, second, both)]
        if joint is None or joint.left_over or apart[0] is None or not self._matcher.is_request(first):
            return False
        meanings = [(match.rules[0].entry.intent, match.rules[0].entry.sets) for match in (*apart, joint) if match]
        alike = all(meaning == meanings[0] for meaning in meanings)
        if apart[1] is None:  # 灯别那么亮，调到五十
            return alike and second.has("set") and not second.mentions
        return alike or not both.has_any(self._groups["own_command"])


def _is_musing(question: Reading) -> bool:
    clause = question.clause
    only_states = clause.has("ne") and clause.has("state", "robot_status")  # 4号在充电呢
    odd = bool(clause.unknown) or (bool(question.left_over) and not clause.has("q"))
    return only_states or odd or clause.has("trailing_off")
