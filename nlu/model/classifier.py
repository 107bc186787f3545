"""A linear classifier with calibrated confidence."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, sqrt

from nlu.model.features import text_features
from nlu.model.table import UNIT, Table
from nlu.result import Ranked, Slots

UNKNOWN = "unknown"
"""The intent of whatever is out of scope."""

_GUESSES = 3


@dataclass(frozen=True, slots=True)
class Label:
    """A class: an intent, with the slots that are not words of the text (action=stop)."""

    intent: str
    slots: Slots


@dataclass(frozen=True, kw_only=True)
class Classifier:
    """A softmax over the labels. The calibration is already in the weights."""

    labels: list[Label]
    table: Table
    biases: list[float]
    pairs: bool
    """Whether pairs of distant characters are among the features."""
    lists_unknown: bool
    """False when no example was labelled `UNKNOWN`. It then takes its share of the confidence, but is no guess."""

    def __post_init__(self) -> None:
        if not len(self.labels) == len(self.biases) == self.table.width > 0:
            raise ValueError("the labels and the weights do not fit each other")

    def guess(self, text: str, roles: Sequence[str]) -> list[Ranked]:
        features = text_features(text, roles, self.pairs)
        scale = 1 / (UNIT * sqrt(len(features)))
        scores = [total * scale + bias for total, bias in zip(self.table.sum(features), self.biases, strict=True)]
        order = sorted(range(len(scores)), key=scores.__getitem__, reverse=True)
        best = scores[order[0]]
        whole = sum([exp(score - best) for score in scores])

        guesses: dict[str, Ranked] = {}
        for column in order:
            label = self.labels[column]
            if label.intent not in guesses and (self.lists_unknown or label.intent != UNKNOWN):
                guesses[label.intent] = Ranked(label.intent, exp(scores[column] - best) / whole, dict(label.slots))
                if len(guesses) == _GUESSES:
                    break
        return list(guesses.values())
