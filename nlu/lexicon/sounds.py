"""Finds words and names by sound, where a speech recogniser or an input method chose the wrong characters."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property

from nlu.slots.vocabulary import Vocabulary
from nlu.text.dictionaries import syllables

_PRIVATE_USE = 0xE000
_LONGEST = 12
_LONG_NAME = 3


class Ear:
    """The pack's idea of what sounds alike."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self.contrasts = frozenset("".join(vocabulary.lists["contrasts"]))
        """Characters that a near match never changes: numbers, directions, negations."""
        self._negations = vocabulary.lists["negations"]
        self.alone = vocabulary.lists["heard_alone"]

    @cached_property
    def table(self) -> dict[int, int]:
        """For `str.translate`: gives characters that sound alike the same code."""
        tables = self._vocabulary.tables
        readings = syllables() | {ord(character): pinyin for character, pinyin in tables["readings"].items()}
        codes: dict[str, int] = {}
        blurred = {}
        for pinyin in sorted(set(readings.values())):
            sound = pinyin
            for pattern, replacement in tables["accents"].items():
                sound = re.sub(pattern, replacement, sound)
            blurred[pinyin] = codes.setdefault(sound, _PRIVATE_USE + len(codes))
        return {character: blurred[pinyin] for character, pinyin in readings.items()}

    @cached_property
    def words(self) -> "SoundIndex":
        """The pack's words that carry meaning. Moods and fillers are never guessed at."""
        heard = self._vocabulary.lists["heard_roles"]
        return SoundIndex(self, (word for word, sense in self._vocabulary.words.items() if sense.role in heard))

    def may_be(self, heard: str, meant: str) -> bool:
        changed = [pair for pair in zip(heard, meant, strict=True) if pair[0] != pair[1]]
        if not changed or any(right.isascii() or right in self._negations for _, right in changed):
            return False
        if any(said in self.contrasts for said, _ in changed):
            within_a_name = len(meant) >= _LONG_NAME and heard[0] == meant[0]
            return within_a_name and len(changed) == 1 and self._is_no_contrast(*changed[0])
        if len(changed) < len(meant):
            return True
        # with no character in common, an accent is one liberty too many
        return len(meant) >= _LONG_NAME or heard.translate(syllables()) == meant.translate(syllables())

    def _is_no_contrast(self, said: str, right: str) -> bool:
        """The 后 of 第二后车室 stands for 候, and for no other direction. A negation is never heard away."""
        same_syllable = said.translate(syllables()) == right.translate(syllables())
        return same_syllable and right not in self.contrasts and said not in self._negations


class SoundIndex:
    def __init__(self, ear: Ear, spellings: Iterable[str]) -> None:
        self._ear = ear
        self._by_sound: dict[str, tuple[str, ...]] = {}
        lengths = defaultdict(set)
        for spelling in spellings:
            if (1 < len(spelling) <= _LONGEST or spelling in ear.alone) and not spelling.isascii():
                sound = spelling.translate(ear.table)
                self._by_sound[sound] = (*self._by_sound.get(sound, ()), spelling)
                lengths[sound[0]].add(len(sound))
        self._lengths = {first: tuple(sorted(each)) for first, each in lengths.items()}

    def find(self, text: str, reach: list[int]) -> Iterator[tuple[int, int, list[str]]]:
        """Stretches that sound like spellings. One that starts at i must be at least reach[i] long."""
        sound = text.translate(self._ear.table)
        for start, shortest in enumerate(reach):
            if shortest <= _LONGEST:
                for length in self._lengths.get(sound[start], ()):
                    end = start + length
                    alike = self._by_sound.get(sound[start:end], ()) if shortest <= length <= len(text) - start else ()
                    if alike and (meant := [each for each in alike if self._ear.may_be(text[start:end], each)]):
                        yield start, end, meant
