"""Free-text slots: the weights of a linear-chain CRF over characters, decoded by Viterbi."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import add

from nlu.model.clues import character_features, normalise
from nlu.model.table import Table
from nlu.result import Slots

OUTSIDE = "O"
"""The tag of a character in no slot. Any other is a place and a slot: `Bcity`."""

_PLACES = "BIES"  # begins, inside, ends, single


def tags_of(slots: Sequence[str]) -> list[str]:
    return [OUTSIDE, *(place + slot for slot in slots for place in _PLACES)]


@dataclass(frozen=True, kw_only=True)
class Tagger:
    slots: list[str]
    """The table has a column for each of their tags, and a row `after <tag>` for each tag's transitions."""
    slots_by_intent: dict[str, list[str]]
    known_values: dict[str, str]
    table: Table

    def __post_init__(self) -> None:
        used = {slot for slots in self.slots_by_intent.values() for slot in slots}
        if self.table.width != len(self._columns) or not used <= set(self.slots):
            raise ValueError("the slots and the weights do not fit each other")

    def tag(self, original: str, intent: str) -> Slots:
        if intent not in self.slots_by_intent or not (text := normalise(original)).plain:
            return {}
        scores = [self.table.sum(row) for row in character_features(text.plain, intent, self.known_values.get)]
        said: dict[str, list[str]] = {}
        for slot, start, end in _spans(self._best_path(scores, tags_of(self.slots_by_intent[intent]))):
            said.setdefault(slot, []).append(text.said(start, end))
        return {slot: values[0] if len(values) == 1 else values for slot, values in said.items()}

    def _best_path(self, scores: Sequence[Sequence[int]], tags: list[str]) -> list[str]:
        """The best sequence of tags in which every slot that begins also ends."""
        sources = [[i for i, before in enumerate(tags) if _may_follow(before, tag)] for tag in tags]
        columns = [self._columns[tag] for tag in tags]
        steps = [[self._transitions[columns[i]][to] for i in froms] for froms, to in zip(sources, columns, strict=True)]

        barred = float("-inf")
        best = [scores[0][to] if _may_follow(OUTSIDE, tag) else barred for tag, to in zip(tags, columns, strict=True)]
        pointers = []
        for row in scores[1:]:
            arrivals = [
                max(zip(map(add, map(best.__getitem__, froms), weights), froms, strict=True))
                for froms, weights in zip(sources, steps, strict=True)
            ]
            best = [total + row[to] for (total, _), to in zip(arrivals, columns, strict=True)]
            pointers.append([source for _, source in arrivals])

        path = [max(sources[0], key=best.__getitem__)]
        for came_from in reversed(pointers):
            path.append(came_from[path[-1]])
        return [tags[i] for i in reversed(path)]

    @cached_property
    def _columns(self) -> dict[str, int]:
        return {tag: column for column, tag in enumerate(tags_of(self.slots))}

    @cached_property
    def _transitions(self) -> list[tuple[int, ...]]:
        return [self.table.sum([f"after {tag}"]) for tag in self._columns]


def _may_follow(before: str, tag: str) -> bool:
    if before[0] in "BI":
        return tag[0] in "IE" and tag[1:] == before[1:]
    return tag[0] not in "IE"


def _spans(tags: list[str]) -> Iterator[tuple[str, int, int]]:
    start = 0
    for at, tag in enumerate(tags):
        if tag[0] in "BS":
            start = at
        if tag[0] in "ES":
            yield tag[1:], start, at + 1
