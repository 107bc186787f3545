"""A linear classifier with calibrated confidence."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import exp, sqrt

from nlu.model.features import text_features
from nlu.model.table import UNIT, Table
from nlu.result import Ranked, Slots

_GUESSES = 3


@dataclass(frozen=True, slots=True)
class Label:
    """A class: an intent, with the slots that are not words of the text (action=stop)."""

    intent: str
    slots: Slots


@dataclass(frozen=True)
class Classifier:
    labels: list[Label]
    table: Table
    biases: list[float]
    sharpness: float
    """What the scores are multiplied by before the softmax: the calibration."""
    floor: float
    """The score of "none of these". It takes its share of the confidence when every label scores low."""

    def guess(self, text: str, roles: Iterable[str]) -> list[Ranked]:
        features = text_features(text, roles)
        scale = 1 / (UNIT * sqrt(len(features)))
        totals = self.table.sum(features, len(self.labels))
        scores = [total * scale + bias for total, bias in zip(totals, self.biases, strict=True)]
        best, sharpness = max(self.floor, *scores), self.sharpness
        odds = [exp((score - best) * sharpness) for score in scores]
        whole = sum(odds) + exp((self.floor - best) * sharpness)

        guesses: dict[str, Ranked] = {}
        for column in sorted(range(len(scores)), key=scores.__getitem__, reverse=True):
            label = self.labels[column]
            if label.intent not in guesses:
                guesses[label.intent] = Ranked(label.intent, odds[column] / whole, dict(label.slots))
                if len(guesses) == _GUESSES:
                    break
        return list(guesses.values())
