"""A sparse table of weights, which is all that a linear model is."""

from array import array
from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from struct import Struct

UNIT = 64
"""Weights are whole multiples of 1/UNIT, so that sums are exact and the same on every machine."""

_LARGEST = 2**15 - 1
_LANE_BITS = 32
_ROWS_KEPT_PACKED = 8192


class Table:
    """For each feature, its weights for the few columns in which it has any."""

    def __init__(
        self, width: int, features: Sequence[str], starts: "array[int]", columns: "array[int]", weights: "array[int]"
    ) -> None:
        """Row `i` belongs to `features[i]`, and is `starts[i]:starts[i + 1]` of `columns` and `weights`."""
        if len(starts) != len(features) + 1 or not max(starts) == len(columns) == len(weights):
            raise ValueError("a table's parts do not fit each other")
        if max(columns, default=-1) >= width:
            raise ValueError("a table has weights for a column that it lacks")
        if list(features) != sorted(features):
            raise ValueError("a table's features are not in order")
        self.width = width
        self.features = features
        self._known = dict.fromkeys(features)  # with row numbers as values, it would take twice the memory
        self.starts = starts
        self.columns = columns
        self.weights = weights
        self._lanes = Struct(f"<{width}i")
        self._middles = int.from_bytes(b"\0\0\0\x80" * width, "little")
        self._packed = lru_cache(_ROWS_KEPT_PACKED)(self._pack)

    @classmethod
    def of(cls, width: int, rows: Mapping[str, Mapping[int, float]]) -> "Table":
        features = sorted(feature for feature, row in rows.items() if row)
        starts, columns, weights = array("I", [0]), array("H"), array("h")
        for feature in features:
            for column, weight in sorted(rows[feature].items()):
                columns.append(column)
                weights.append(max(-_LARGEST, min(_LARGEST, round(weight * UNIT))))
            starts.append(len(columns))
        return cls(width, features, starts, columns, weights)

    def sum(self, features: Iterable[str]) -> tuple[int, ...]:
        """Each column's total over the features, in 1/UNIT. Features that the table lacks add nothing."""
        # Every column starts from the middle of its lane, so that one below zero borrows nothing from the next.
        total = sum(map(self._packed, filter(self._known.__contains__, features)), self._middles)
        return self._lanes.unpack((total ^ self._middles).to_bytes(self._lanes.size, "little"))

    def _pack(self, feature: str) -> int:
        """A row as one long integer with a lane for each column: Python adds two of those in a single step."""
        row = bisect_left(self.features, feature)
        places = range(self.starts[row], self.starts[row + 1])
        return sum([self.weights[at] << _LANE_BITS * self.columns[at] for at in places])
