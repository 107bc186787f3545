"""Shares with their 95% confidence intervals."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from statistics import NormalDist
from typing import Self

_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True, slots=True)
class Share:
    hits: int
    total: int

    @classmethod
    def of(cls, outcomes: Iterable[bool | None]) -> Self:
        """None is an outcome that does not count."""
        counted = [outcome for outcome in outcomes if outcome is not None]
        return cls(sum(counted), len(counted))

    @property
    def value(self) -> float | None:
        return self._scaled(self.hits / self.total) if self.total else None

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, which holds for few cases and near 0 and 1."""
        middle = self.hits + _Z**2 / 2
        half = _Z * math.sqrt(self.hits * (self.total - self.hits) / (self.total or 1) + _Z**2 / 4)
        low, high = ((middle + side) / (self.total + _Z**2) for side in (-half, half))
        return self._scaled(max(0.0, low)), self._scaled(min(1.0, high))

    def _scaled(self, share: float) -> float:
        return share

    def __str__(self) -> str:
        if self.value is None:
            return "–"
        low, high = self.interval
        return f"{self.value:.1%} ({100 * low:.1f}–{100 * high:.1f})"


class Count(Share):
    """A share of something rare, which is read as a count."""

    def __str__(self) -> str:
        return f"{self.hits:,} (≤ {self.interval[1]:.1%})" if self.total else "–"


class F1(Share):
    """F1 rises with the share of hits among hits and errors of both kinds, so that share gives its interval."""

    def _scaled(self, share: float) -> float:
        return 2 * share / (1 + share)


@dataclass(slots=True)
class Tally:
    """How often something was labelled, how often it was answered, and how often both."""

    labelled: int = 0
    answered: int = 0
    both: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(self.labelled + other.labelled, self.answered + other.answered, self.both + other.both)

    @property
    def precision(self) -> Share:
        return Share(self.both, self.answered)

    @property
    def recall(self) -> Share:
        return Share(self.both, self.labelled)

    @property
    def f1(self) -> Share:
        return F1(self.both, self.labelled + self.answered - self.both)
