"""Cuts a text into tokens: the site's names, the pack's words and values, and what is neither."""

from datetime import date
from itertools import pairwise

from nlu.lexicon import lattice
from nlu.lexicon.lattice import Edge, Lattice, cheapest_path
from nlu.lexicon.names import Name, Names
from nlu.lexicon.second_look import SecondLook
from nlu.lexicon.sounds import Ear
from nlu.text.dictionaries import ordinary_words
from nlu.tokens import DEVICE, NOUN, NUMBERED, PLACE, UNKNOWN, Sense, Token

_VALUE_COSTS = {"time": lattice.TIME, "period": lattice.TIME, "code": lattice.ABSENT_THING}
_WORD_COSTS = {DEVICE: lattice.ABSENT_THING, PLACE: lattice.ABSENT_THING}
_LETTERS = frozenset("abcdefghijklmnopqrstuvwxyz")


class Scanner:
    def __init__(self, names: Names, ear: Ear | None) -> None:
        self._names, self.second_look = names, SecondLook(names, ear)
        self._vocabulary = vocabulary = names.spellings.vocabulary
        self._numerals = vocabulary.lists["name_breakers"]
        self._runs = self._numerals | _LETTERS

    def scan(self, text: str, today: date, all_by_sound: bool = False) -> list[Token]:
        folded = text.translate(self._names.spellings.folding)
        values: Lattice = {}
        for start, end, sense in self._vocabulary.values.find(text, today):
            cost = _VALUE_COSTS.get(sense.role, lattice.VALUE)
            values.setdefault(start, []).append((end, cost, self._numbered(sense) if sense.role == NUMBERED else sense))

        # Most texts are covered by known words, so at first only look where one has ended.
        edges: Lattice = {}
        reached = {0}
        for start in range(len(text)):
            if start in reached:
                edges[start] = found = self._known_at(start, text, folded, values)
                reached.update([edge[0] for edge in found] or [start + 1])
        tokens = cheapest_path(text, edges)
        unknown = [token for token in tokens if token.role == UNKNOWN]
        doubtful = tokens if all_by_sound else unknown or self._stranded(tokens)
        if not doubtful:
            return tokens

        edges = {i: edges[i] if i in edges else self._known_at(i, text, folded, values) for i in range(len(text))}
        for start, edge in self.second_look.edges(text, folded, doubtful, eager=all_by_sound or not unknown):
            edges[start].append(edge)
        tokens = cheapest_path(text, edges)
        for token in tokens:
            if token.role == UNKNOWN:
                token.role = self._by_part_of_speech(token.text)
        return tokens

    def _stranded(self, tokens: list[Token]) -> list[Token]:
        """Characters that say nothing where they stand, and so may be part of a name: 住灯 for 主灯."""
        idle, in_place = self._vocabulary.lists["idle_roles"], self._vocabulary.lists["before_names"]
        return [
            token
            for token, following in pairwise(tokens)
            if token.role in idle
            and len(token.text) == 1
            and token.text not in in_place
            and (following.role in idle or isinstance(following.value, Name))
        ]

    def _known_at(self, start: int, text: str, folded: str, values: Lattice) -> list[Edge]:
        trie, names, size = self._vocabulary.trie, self._names, len(text)
        found: list[Edge] = []
        end, word = start + 1, text[start]
        while word in trie:
            if (sense := trie[word]) and not (word[-1] in _LETTERS and self._cuts_a_run(text, text, start, end)):
                found.append((end, _WORD_COSTS.get(sense.role, lattice.WORD), sense))
            if end == size:
                break
            end += 1
            word = text[start:end]
        for length in names.lengths.get(folded[start], ()):
            if (end := start + length) > size:
                break
            if sense := names.senses.get(key := folded[start:end]):
                if (key[0] in self._runs or key[-1] in self._runs) and self._cuts_a_run(text, folded, start, end):
                    continue
                if text[start:end].isdecimal() and not names.spellings.is_sayable(key):  # 66 is not 六六
                    continue
                found.append((end, _cost_of_name(sense.value), sense))
        return found + values[start] if start in values else found

    def _cuts_a_run(self, text: str, folded: str, start: int, end: int) -> bool:
        """There is no 2号 in 12号, and no TV in KTV. But there is K7 in K7一切正常."""
        cuts = (cut for cut in (start, end) if 0 < cut < len(text) and text[cut - 1].isascii() == text[cut].isascii())
        pairs = (folded[cut - 1 : cut + 1] for cut in cuts)
        return any(self._numerals.issuperset(pair) or _LETTERS.issuperset(pair) for pair in pairs)

    def _numbered(self, sense: Sense) -> Sense:
        """3号 is whatever has that number, a robot first. 3号任务 says its kind."""
        names, number = self._names, sense.value
        kinds = [*sense.more] if sense.more else [kind for kind, things in names.things.items() if things] or [DEVICE]
        kind = "robot" if "robot" in kinds else next((k for k in kinds if (k, number) in names.numbered), kinds[0])
        return Sense(kind, names.by_number(kind, number))

    def _by_part_of_speech(self, word: str) -> str:
        tag, roles = ordinary_words().get(word), self._vocabulary.tables["parts_of_speech"]
        return str(roles.get(tag) or roles.get(tag[0], UNKNOWN)) if tag else NOUN


def _cost_of_name(name: object) -> float:
    if not isinstance(name, Name) or name.whole:
        return lattice.WHOLE_NAME
    return lattice.KIND_WORD if name.word else lattice.SHORT_FORM
