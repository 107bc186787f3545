"""A sparse table of weights, which is all that a linear model is."""

from array import array
from collections.abc import Iterable, Mapping, Sequence

UNIT = 64
"""Weights are whole multiples of 1/UNIT, so that sums are exact and the same on every machine."""

_LARGEST = 2**15 - 1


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
        self.width = width
        self.rows = dict(zip(features, range(len(features)), strict=True))
        self.starts = starts
        self.columns = columns
        self.weights = weights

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

    def sum(self, features: Iterable[str]) -> list[int]:
        """Each column's total over the features, in 1/UNIT. Features that the table lacks add nothing."""
        totals = [0] * self.width
        starts, columns, weights = self.starts, self.columns, self.weights
        for row in map(self.rows.get, features):
            if row is not None:
                for at in range(starts[row], starts[row + 1]):
                    totals[columns[at]] += weights[at]
        return totals
