"""Cuts a text into tokens: the cheapest path through all the words, names and values that overlap in it."""

import re
from collections.abc import Iterator
from datetime import date
from functools import cached_property

from nlu.lexicon.names import Name, Names
from nlu.lexicon.sounds import Ear, SoundIndex
from nlu.text.dictionaries import ordinary_words
from nlu.tokens import DEVICE, FILLER, NOUN, NUMBERED, PLACE, UNKNOWN, Sense, Token

Edge = tuple[int, float, Sense]
"""Where it ends, what it costs, what it means."""

# Fewer tokens win. Between equally few, these decide.
_WHOLE_NAME, _KIND_WORD, _TIME, _WORD, _VALUE, _SHORT_FORM, _ABSENT_THING = 0.9, 0.95, 0.98, 1.0, 1.05, 1.1, 1.15
_LONG_BY_SOUND, _STRAY_CHARACTER, _ORDINARY_WORD = 1.8, 3.0, 3.2
# By length. A short match by sound is weaker, unless nothing else made sense.
_EAGER_COSTS, _NAME_COSTS, _WORD_COSTS = {1: 2.9}, {1: 2.9, 2: 2.5}, {1: 2.9, 2: 3.1}
_BY_SOUND_COSTS = {_LONG_BY_SOUND, *_NAME_COSTS.values(), *_WORD_COSTS.values()}
_VALUE_COSTS = {"time": _TIME, "period": _TIME, "code": _ABSENT_THING}
_LONGEST_ORDINARY_WORD = 4
_STRAY = Sense(UNKNOWN)
_THINGS = (DEVICE, PLACE)
_LATIN = re.compile("[a-z]{2,}")
_TIE = 1e-6
_FAR = 1_000_000


class Scanner:
    def __init__(self, names: Names, ear: Ear | None) -> None:
        self._names, self._ear = names, ear
        self._vocabulary = vocabulary = names.spellings.vocabulary
        self._numerals = vocabulary.lists["name_breakers"]

    @cached_property
    def _name_sounds(self) -> SoundIndex | None:
        senses = self._names.senses.items()
        sayable = (key for key, (_, name, *_) in senses if not isinstance(name, Name) or not name.lead)
        return SoundIndex(self._ear, sayable) if self._ear else None

    def warm_up(self) -> None:
        _ = ordinary_words(), self._name_sounds, self._ear and self._ear.words

    def scan(self, text: str, today: date, all_by_sound: bool = False) -> list[Token]:
        folded = text.translate(self._names.spellings.folding)
        edges = self._known(text, folded)
        for start, end, sense in self._vocabulary.values.find(text, today):
            if sense.role == NUMBERED:
                sense = self._numbered(sense)
            edges[start].append((end, _VALUE_COSTS.get(sense.role, _VALUE), sense))
        tokens = _cheapest_path(text, edges)
        if doubtful := [token for token in tokens if token.role == UNKNOWN or all_by_sound]:
            for start, edge in self._guesses(text, folded, doubtful, all_by_sound):
                edges[start].append(edge)
            tokens = _cheapest_path(text, edges)
            for token in tokens:
                if token.role == UNKNOWN:
                    token.role = self._by_part_of_speech(token.text)
        return tokens

    def _by_part_of_speech(self, word: str) -> str:
        tag, roles = ordinary_words().get(word), self._vocabulary.tables["parts_of_speech"]
        return str(roles.get(tag) or roles.get(tag[0], UNKNOWN)) if tag else NOUN

    def _known(self, text: str, folded: str) -> list[list[Edge]]:
        trie, senses, lengths = self._vocabulary.trie, self._names.senses, self._names.lengths
        size = len(text)
        edges = []
        for start in range(size):
            here: list[Edge] = []
            end, word = start + 1, text[start]
            while word in trie:
                if (sense := trie[word]) and not (word.isascii() and self._cuts_through(text, start, end)):
                    cost = _ABSENT_THING if sense.role in _THINGS else _WORD
                    here.append((end, cost, sense))
                if end == size:
                    break
                end += 1
                word = text[start:end]
            for length in lengths.get(folded[start], ()):
                end = start + length
                if end > size:
                    break
                if (sense := senses.get(folded[start:end])) and not self._cuts_through(folded, start, end):
                    here.append((end, _cost_of_name(sense.value), sense))
            edges.append(here)
        return edges

    def _cuts_through(self, text: str, start: int, end: int) -> bool:
        """There is no 2号 in 12号, and no TV in KTV."""
        for cut in (start, end):
            if 0 < cut < len(text):
                before, after = text[cut - 1], text[cut]
                if (before in self._numerals and after in self._numerals) or (
                    "a" <= before <= "z" and "a" <= after <= "z"
                ):
                    return True
        return False

    def _numbered(self, sense: Sense) -> Sense:
        """3号 is whatever has that number, a robot first. 3号任务 says its kind."""
        names, number = self._names, sense.value
        kinds = [*sense.more] if sense.more else [kind for kind, things in names.things.items() if things]
        kind = "robot" if "robot" in kinds else next((k for k in kinds if (k, number) in names.numbered), None)
        kind = kind or (kinds or [DEVICE])[0]
        return Sense(kind, names.by_number(kind, number))

    def _guesses(self, text: str, folded: str, doubtful: list[Token], eager: bool) -> Iterator[tuple[int, Edge]]:
        """What else the stretches around doubtful tokens may be: everyday words, or something misheard."""
        reach = [_FAR] * (len(text) + 1)
        for token in doubtful:
            reach[token.start : token.end] = [1] * (token.end - token.start)
        for start in reversed(range(len(text))):
            reach[start] = min(reach[start], reach[start + 1] + 1)
        reach.pop()

        for run in _LATIN.finditer(text):
            yield run.start(), (run.end(), _ORDINARY_WORD, _STRAY)
        words = ordinary_words()
        for start, shortest in enumerate(reach):
            for end in range(start + max(shortest, 2), min(start + _LONGEST_ORDINARY_WORD, len(text)) + 1):
                if text[start:end] in words:
                    yield start, (end, _ORDINARY_WORD, _STRAY)
        if self._ear is None or self._name_sounds is None:
            return
        for index, spelling, senses, costs in [
            (self._name_sounds, folded, self._names.senses, _EAGER_COSTS if eager else _NAME_COSTS),
            (self._ear.words, text, self._vocabulary.words, _WORD_COSTS),
        ]:
            for start, end, meant in index.find(spelling, spelling.translate(self._ear.table), reach):
                if (
                    costs is _WORD_COSTS
                    and end - start > 1
                    and (set(text[start:end]) - self._ear.contrasts).isdisjoint(meant[0])
                ):
                    continue  # 商店 is not 上电
                if all(senses[each] == senses[meant[0]] for each in meant):
                    yield start, (end, costs.get(end - start, _LONG_BY_SOUND), senses[meant[0]])


def _cost_of_name(name: object) -> float:
    if not isinstance(name, Name) or name.whole:
        return _WHOLE_NAME
    return _KIND_WORD if name.word else _SHORT_FORM


def _cheapest_path(text: str, edges: list[list[Edge]]) -> list[Token]:
    size = len(text)
    totals = [0.0] * (size + 1)
    best: list[Edge] = [(0, 0, _STRAY)] * size
    for start in range(size - 1, -1, -1):
        lowest, choice = totals[start + 1] + _STRAY_CHARACTER, (start + 1, _STRAY_CHARACTER, _STRAY)
        for edge in edges[start]:
            total = edge[1] + totals[edge[0]]
            if total < lowest - _TIE or (total < lowest + _TIE and edge[0] > choice[0]):  # the longer word first
                lowest, choice = total, edge
        totals[start], best[start] = lowest, choice
    tokens, start = [], 0
    while start < size:
        end, cost, (role, value, more, entity) = best[start]
        word = text[start:end]
        if cost == _STRAY_CHARACTER and not word.isalnum():
            role = FILLER
        tokens.append(Token(role, value, more, entity, start, end, word, cost in _BY_SOUND_COSTS))
        start = end
    return tokens
