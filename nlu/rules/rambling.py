"""A command in the middle of talk, with no pause around it: 面膜刚敷上 | 帮我倒计时15分钟."""

from collections.abc import Callable, Iterator
from itertools import product

from nlu.reading import Clause, Groups
from nlu.rules.clauses import ClauseMaker
from nlu.rules.matching import Matcher
from nlu.text.normalise import Text
from nlu.tokens import ASIDE, BREAK, DOUBT, FILLER, Token, mark

Tokens = list[Token]
Vouches = Callable[[Tokens, str], bool]
"""Whether the model takes these tokens for this intent."""
_TOKENS = range(6, 32)  # fewer hold no talk beside a command, and more are not worth the search
_LONGEST_COMMAND = 12
_SHORTEST_TALK = 4
"""In characters. What is shorter is part of the command: 刚才, 别急着."""


class Rambling:
    def __init__(self, groups: Groups, maker: ClauseMaker, matcher: Matcher, vouches: Vouches) -> None:
        self._groups, self._maker, self._matcher, self._vouches = groups, maker, matcher, vouches

    def parts(self, tokens: Tokens, clause: Clause, text: Text) -> list[Tokens]:
        """The talk and the command, where the whole is no request. The speaker made no cut, so it is confirmed."""
        if len(tokens) not in _TOKENS or not clause.has_any(self._groups["commanding"]) or self._stands(clause):
            return [tokens]
        words = [token for token in tokens if token.role not in (FILLER, BREAK)]
        for command in self._candidates(words):
            if (intent := self._intent_of(command, text)) is None:
                continue
            if not self._vouches(tokens, intent):
                break
            first, last = tokens.index(command[0]), tokens.index(command[-1]) + 1
            marked = [(tokens[:first], ASIDE), (tokens[first:last], DOUBT), (tokens[last:], ASIDE)]
            return [[*part, mark(role)] for part, role in marked if part]
        return [tokens]

    def _stands(self, clause: Clause) -> bool:
        """Whether a rule makes a request of all of it, or a question."""
        match = self._matcher.match(clause)
        if match is None or not match.is_request or clause.has(ASIDE) or (clause.unknown and len(clause.mentions) > 1):
            return False
        return match.rules[0].spec.reads or self._matcher.mood(match.left_over) is None

    def _candidates(self, words: Tokens) -> Iterator[Tokens]:
        """The stretches with nothing but talk around them, the earliest and longest first."""
        groups, size = self._groups, len(words)
        cuts = range(1, size)
        starts = [i for i in cuts if self._may_begin(words[i - 1], words[i]) and self._is_talk(words[:i])]
        ends = [i for i in cuts if self._may_end(words[i - 1], words[i]) and self._is_talk(words[i:])]
        for start, end in product([0, *starts], [size, *reversed(ends)]):
            if 1 < end - start < min(size, _LONGEST_COMMAND) and words[start].role in groups["opens_command"]:
                yield words[start:end]

    def _may_begin(self, before: Token, first: Token) -> bool:
        groups = self._groups
        one_phrase = before.role in groups["of_a_phrase"] and first.role not in groups["opener"]
        return not one_phrase and before.role not in groups["leads_on"]

    def _may_end(self, last: Token, after: Token) -> bool:
        return last.role not in self._groups["leads_on"] and after.role in self._groups["opens_talk"]

    def _is_talk(self, words: Tokens) -> bool:
        """It says something of its own, and nothing that must stay with the command."""
        roles = {role for word in words for role in (word.role, *(word.more or ()))}
        long_enough = words[-1].end - words[0].start >= _SHORTEST_TALK
        return long_enough and not roles <= self._groups["no_talk"] and roles.isdisjoint(self._groups["inseparable"])

    def _intent_of(self, words: Tokens, text: Text) -> str | None:
        """The change that they ask for, with nothing left over. A bare 灯关了 may only tell of one."""
        clause = self._maker.make(words, text)
        match = self._matcher.change_in(clause) if clause.has_any(self._groups["commanding"]) else None
        if match is None or clause.unknown or not match.left_over <= self._groups["when"]:
            return None
        tells = clause.has("le") and not (clause.has("ba") or clause.has_any(self._groups["imperative"]))
        return None if tells else match.rules[0].entry.intent
