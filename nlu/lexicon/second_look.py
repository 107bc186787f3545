"""What else a text may hold where the pack and the site do not cover it: everyday words, or something misheard."""

import re
from collections.abc import Iterator
from functools import cached_property

from nlu.lexicon import lattice
from nlu.lexicon.lattice import NOT_KNOWN, Edge
from nlu.lexicon.names import Name, Names
from nlu.lexicon.sounds import Ear, SoundIndex
from nlu.text.dictionaries import ordinary_words
from nlu.tokens import Token

_LATIN = re.compile("[a-z]{2,}")
_LONGEST_ORDINARY_WORD = 4
_NEVER = 1_000_000


class SecondLook:
    def __init__(self, names: Names, ear: Ear | None) -> None:
        self._names, self._ear = names, ear

    @cached_property
    def _name_sounds(self) -> SoundIndex | None:
        senses = self._names.senses.items()
        sayable = (key for key, sense in senses if not (isinstance(sense.value, Name) and sense.value.lead))
        return SoundIndex(self._ear, sayable) if self._ear else None

    def warm_up(self) -> None:
        _ = ordinary_words(), self._name_sounds, self._ear and self._ear.words

    def edges(self, text: str, folded: str, doubtful: list[Token], eager: bool) -> Iterator[tuple[int, Edge]]:
        """Edges that overlap the doubtful tokens. `eager` lets even a short name by sound beat two known words."""
        reach = _reach(len(text), doubtful)
        for run in _LATIN.finditer(text):
            yield run.start(), (run.end(), lattice.ORDINARY_WORD, NOT_KNOWN)
        words = ordinary_words()
        for start, shortest in enumerate(reach):
            for end in range(start + max(shortest, 2), min(start + _LONGEST_ORDINARY_WORD, len(text)) + 1):
                if text[start:end] in words:
                    yield start, (end, lattice.ORDINARY_WORD, NOT_KNOWN)
        if self._ear is not None and self._name_sounds is not None:
            for heard in dict.fromkeys([folded, text]):  # the 一 of 更一室 is no number
                yield from self._names_by_sound(self._name_sounds, heard, reach, eager)
            yield from self._words_by_sound(self._ear, text, reach)

    def _names_by_sound(
        self, index: SoundIndex, heard: str, reach: list[int], eager: bool
    ) -> Iterator[tuple[int, Edge]]:
        senses = self._names.senses
        for start, end, meant in index.find(heard, reach):
            if all(senses[each] == senses[meant[0]] for each in meant):
                two_characters = lattice.LONG_BY_SOUND if eager else lattice.NAME_BY_SOUND
                yield start, (end, _cost(end - start, two_characters), senses[meant[0]])

    def _words_by_sound(self, ear: Ear, text: str, reach: list[int]) -> Iterator[tuple[int, Edge]]:
        """A word keeps one character of its own, or 商店 would be 上电."""
        vocabulary = self._names.spellings.vocabulary
        senses, endings = vocabulary.words, vocabulary.lists["thing_endings"]
        for start, end, meant in ear.words.find(text, reach):
            if start and text[start:end] in endings:
                continue  # 昆仑厅 is a name, and not 昆仑停
            kept = end - start == 1 or not (set(text[start:end]) - ear.contrasts).isdisjoint(meant[0])
            if kept and all(senses[each] == senses[meant[0]] for each in meant):
                yield start, (end, _cost(end - start, lattice.WORD_BY_SOUND), senses[meant[0]])


def _cost(length: int, of_two_characters: float) -> float:
    return {1: lattice.CHARACTER_BY_SOUND, 2: of_two_characters}.get(length, lattice.LONG_BY_SOUND)


def _reach(size: int, doubtful: list[Token]) -> list[int]:
    """For each start, how long a stretch must be to overlap a doubtful token."""
    reach = [_NEVER] * (size + 1)
    for token in doubtful:
        reach[token.start : token.end] = [1] * (token.end - token.start)
    for start in reversed(range(size)):
        if reach[start] != 1:
            reach[start] = reach[start + 1] + 1
    return reach[:-1]
