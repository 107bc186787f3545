"""From a text to its clauses: the part of parsing that comes before any meaning is settled."""

from dataclasses import dataclass
from datetime import date

from nlu.lexicon.names import Names
from nlu.lexicon.scanner import Scanner
from nlu.reading import Clause
from nlu.rules.clauses import ClauseMaker, by_company, trusting_plain_verbs
from nlu.rules.describing import with_descriptions
from nlu.rules.matching import Matcher
from nlu.rules.rambling import Rambling, Vouches
from nlu.rules.ranges import spelled_out
from nlu.rules.rulebook import Rulebook
from nlu.rules.splitting import Splitter
from nlu.rules.unfolding import unfolded
from nlu.text.normalise import Text
from nlu.tokens import BREAK, Token

_LONGEST_SPOKEN = 100  # a longer text is not worth a second scan by sound


@dataclass(slots=True)
class Utterance:
    """A text, cut up."""

    text: Text
    words: list[Token]
    """As found."""
    tokens: list[Token]
    """After the ordered patterns."""
    parts: list[list[Token]]
    clauses: list[Clause]


class Cutter:
    def __init__(self, names: Names, rulebook: Rulebook, scanner: Scanner, matcher: Matcher, vouches: Vouches) -> None:
        self._names, self._scanner, self._matcher = names, scanner, matcher
        self._groups, self._patterns = rulebook.groups, rulebook.patterns
        self._meaningful_alone = self._groups["when"] | self._groups["mood"]
        kinds = frozenset({*names.of_kind, *(kind.kind for kind in names.spellings.vocabulary.kinds)})
        self._splitter = Splitter(self._groups, kinds)
        self._clauses = ClauseMaker(names, self._groups, kinds)
        self._rambling = Rambling(self._groups, self._clauses, matcher, vouches)

    def cut(self, text: Text, today: date) -> Utterance:
        utterance = self._cut(text, self._scanner.scan(text.plain, today))
        has_unknown = any(clause.unknown for clause in utterance.clauses)
        if has_unknown or len(text.original) > _LONGEST_SPOKEN or self._fits_rules(utterance):
            return utterance
        # all its words are known and yet make no sense, as in 完成绿: one of them may be part of another
        words = self._scanner.scan(text.plain, today, all_by_sound=True)
        if words != utterance.words and self._fits_rules(reheard := self._cut(text, words)):
            return reheard
        return utterance

    def _fits_rules(self, utterance: Utterance) -> bool:
        """Clauses that the speaker set apart may be remarks, which no rule has to explain."""
        if len(utterance.clauses) > 1 and any(token.role == BREAK for token in utterance.tokens[:-1]):
            return True
        matches = map(self._matcher.match, utterance.clauses)
        return all(match is not None and match.left_over <= self._meaningful_alone for match in matches)

    def _cut(self, text: Text, words: list[Token]) -> Utterance:
        tokens = trusting_plain_verbs(by_company(words, self._names, self._groups), self._groups)
        tokens = spelled_out(with_descriptions(tokens, self._names, self._groups), self._names)
        tokens = self._patterns.apply(unfolded(tokens, self._groups), text, self._names)
        utterance = Utterance(text, words, tokens, [], [])
        for whole in self._splitter.split(tokens):
            clause = self._clauses.make(whole, text)
            parts = self._rambling.parts(whole, clause, text)
            utterance.parts += parts
            utterance.clauses += [self._clauses.make(part, text) for part in parts] if len(parts) > 1 else [clause]
        return utterance
