"""Which of many patterns have all their required items in a text, without looking at each pattern."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence


class Sieve:
    """Long integers stand for sets of patterns, with a lane of bits for their first needs, one for their second, …"""

    def __init__(self, needs: Sequence[Sequence[str]]) -> None:
        """For each pattern, its needs: each is met by any of its characters."""
        self._width, self._lanes = len(needs), max(map(len, needs), default=0)
        by_need: dict[str, int] = defaultdict(int)
        for index, own in enumerate(needs):
            for lane, need in enumerate(own):
                by_need[need] |= 1 << lane * self._width + index
        self._not_needed = ~sum(by_need.values())
        self._met_by: dict[str, int] = {}
        for need, bits in by_need.items():
            for character in need:
                self._met_by[character] = self._met_by.get(character, 0) | bits

    def passing(self, characters: Iterable[str]) -> Iterator[int]:
        """In rising order."""
        met = self._not_needed
        for character in characters:
            met |= self._met_by.get(character, 0)
        left = (1 << self._width) - 1
        for lane in range(self._lanes):
            left &= met >> lane * self._width
        while left:
            lowest = left & -left
            yield lowest.bit_length() - 1
            left ^= lowest
