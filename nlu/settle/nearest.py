"""The names nearest to one that the site lacks."""

import re
from collections import Counter, defaultdict
from functools import cached_property

from nlu.lexicon.names import Name, Names
from nlu.lexicon.sounds import Ear

_BRAND = re.compile("[a-z]{4,}")
_OFFERED = 3
_MOST_COMPARED = 60
_SIMILAR = 45
_SHORTEST_MISTYPED = 4


class Nearest:
    def __init__(self, names: Names, ear: Ear) -> None:
        self._names, self._contrasts = names, ear.contrasts | names.spellings.vocabulary.lists["opposites"]

    @cached_property
    def _by_pair(self) -> dict[str, list[str]]:
        """Spellings by each two characters in them, so that rapidfuzz never scans a whole site."""
        index = defaultdict(list)
        for spelling, sense in self._names.senses.items():
            if isinstance(sense.value, Name) and sense.value.whole and "." not in spelling and "_" not in spelling:
                for pair in _pairs(spelling):
                    index[pair].append(spelling)
        return dict(index)

    def warm_up(self) -> None:
        self.to("", "")

    def _ranked(self, key: str, kind: str) -> list[str]:
        from rapidfuzz import fuzz, process  # most processes never meet an unknown name

        index, senses = self._by_pair, self._names.senses
        postings = sorted((index[pair] for pair in _pairs(key) if pair in index), key=len)
        shared = Counter(spelling for posting in postings[:4] for spelling in posting[: _MOST_COMPARED // 2])
        spellings = [spelling for spelling, _ in shared.most_common(_MOST_COMPARED) if senses[spelling].role == kind]
        return [
            each
            for each, *_ in process.extract(key, spellings, scorer=fuzz.ratio, score_cutoff=_SIMILAR, limit=_OFFERED)
        ]

    def to(self, said: str, kind: str, limit: int = _OFFERED) -> tuple[str, ...]:
        """Ids to offer, the nearest first."""
        ranked = self._ranked(self._names.spellings.key(said), kind)
        best = (self._names.senses[spelling].value.best for spelling in ranked)
        ids = [id_ for group in best if len(group) <= limit for id_ in self._names.in_order(group)]
        return tuple(dict.fromkeys(ids))[:limit]

    def mistyped(self, said: str, kind: str) -> Name | None:
        """The one name that is a slip away. A slip never changes a number, a direction or a word of its own."""
        from rapidfuzz.distance import OSA

        key = self._names.spellings.key(said)
        if len(key) < _SHORTEST_MISTYPED:
            return None
        close = [each for each in self._ranked(key, kind) if OSA.distance(key, each) == 1]
        if len(close) != 1 or not self._contrasts.isdisjoint(_changed(key, close[0])):
            return None
        if any(pair in self._names.spellings.words for pair in _pairs(key) - _pairs(close[0])):
            return None
        name: Name = self._names.senses[close[0]].value
        return name


def _changed(typed: str, meant: str) -> set[str]:
    """The characters in which they differ, but for the letters of a brand's name."""
    one, other = Counter(_BRAND.sub("", typed)), Counter(_BRAND.sub("", meant))  # counted, or 11 would be 1
    return {*(one - other), *(other - one)}


def _pairs(key: str) -> set[str]:
    return {key[index : index + 2] for index in range(len(key) - 1)}
