"""From held-out scores to confidences that mean what they say, and to the threshold for acting."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize_scalar
from scipy.special import log_softmax

from nlu.train.linear import Floats, Indexes

THRESHOLDS = (0.5, 0.6, 0.7, 0.8, 0.85, 0.9, 0.95, 0.98)

_USUAL_SHARPNESS = 4.0
_PULL = 10.0  # towards the usual: a few examples that all come out right do not prove that it cannot be wrong
_BINS = 10


@dataclass(frozen=True, slots=True)
class Outcome:
    """The guess at an example by a model that had not seen it."""

    labelled: str
    guessed: str
    confidence: float
    right: bool
    """The intent, and the slots that are learned with it."""


@dataclass(frozen=True, slots=True)
class Point:
    """On the risk-coverage curve."""

    threshold: float
    coverage: float
    """The share of in-scope examples with a guess above the threshold."""
    risk: float
    """The share of in-scope guesses above it that are wrong."""


def fit_sharpness(scores: Floats, targets: Indexes) -> float:
    """Temperature scaling: what to multiply the scores by, so that the softmax fits the held-out labels best."""

    def loss(logarithm: float) -> float:
        likelihoods = log_softmax(scores * np.exp(logarithm), axis=1)[np.arange(len(targets)), targets]
        return float(-likelihoods.sum() + _PULL * (logarithm - np.log(_USUAL_SHARPNESS)) ** 2)

    return round(float(np.exp(minimize_scalar(loss, bounds=(-1, 3), method="bounded").x)), 2)


def risk_coverage(outcomes: Sequence[Outcome], out_of_scope: str) -> list[Point]:
    in_scope = sum(outcome.labelled != out_of_scope for outcome in outcomes)
    points = []
    for threshold in THRESHOLDS:
        sure = [outcome for outcome in outcomes if outcome.confidence > threshold and outcome.guessed != out_of_scope]
        coverage = sum(outcome.labelled != out_of_scope for outcome in sure) / in_scope
        points.append(Point(threshold, coverage, sum(not outcome.right for outcome in sure) / max(len(sure), 1)))
    return points


def choose_threshold(curve: Sequence[Point], risk: float) -> float:
    """The lowest at which the risk is acceptable, and stays so."""
    chosen = curve[-1]
    for point in reversed(curve):
        if point.risk > risk:
            break
        chosen = point
    return chosen.threshold


def calibration_error(outcomes: Sequence[Outcome]) -> float:
    """The mean gap between confidence and accuracy, over ten bands of confidence."""
    gaps = [0.0] * (_BINS + 1)
    for outcome in outcomes:
        gaps[int(outcome.confidence * _BINS)] += outcome.confidence - outcome.right
    return sum(map(abs, gaps)) / len(outcomes)
