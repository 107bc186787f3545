"""The classifier's weights: three linear models that err differently, averaged into one.

They are a one-against-the-rest SVM, a Crammer-Singer SVM and naive Bayes. Each weights the features in its own way,
and all of that folds into the weights: at run time a feature counts as 1 / sqrt(the number of features).
"""

import json
import warnings
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.preprocessing import normalize
from sklearn.svm import LinearSVC

from nlu.model.classifier import Classifier, Label
from nlu.model.features import is_pair, text_features
from nlu.model.table import Table
from nlu.train.examples import Example

Floats = NDArray[np.float64]
Indexes = NDArray[np.intp]

_PAIR_WEIGHT = 0.35  # there are many, and each says little
_IDF_POWER = 0.3
_SVM_SHARES = {"ovr": 0.4, "crammer_singer": 0.6}
_INTENT_SHARE = 0.5
_BAYES_SMOOTHING = 0.3
_SMALLEST_WEIGHT = 0.05


@dataclass(frozen=True)
class Recipe:
    pairs: bool
    cost: float
    bayes_share: float


FOR_PLAIN_TEXT = Recipe(pairs=True, cost=1.1, bayes_share=0.11)
FOR_ROLES = Recipe(pairs=False, cost=2.0, bayes_share=0.04)
"""Pairs of roles do the work of pairs of characters. Roles also repeat the text, which naive Bayes counts twice."""


@dataclass(frozen=True)
class Weights:
    matrix: sparse.csr_array
    """Features by labels."""
    biases: Floats


class Design:
    """Examples as a matrix, made once for all folds."""

    def __init__(self, examples: Sequence[Example], recipe: Recipe) -> None:
        vectorizer = CountVectorizer(
            analyzer=lambda e: sorted(text_features(e.view, e.roles, recipe.pairs)), dtype=np.float64
        )
        self.present = sparse.csr_array(vectorizer.fit_transform(examples)).sorted_indices()
        self.values = sparse.diags_array(1 / np.sqrt(self.present.sum(axis=1))) @ self.present
        self.features: list[str] = vectorizer.get_feature_names_out().tolist()
        self.recipe = recipe
        self.labels = sorted({example.label for example in examples})
        columns = {label: column for column, label in enumerate(self.labels)}
        self.targets: Indexes = np.array([columns[example.label] for example in examples])
        self._is_pair = np.array(list(map(is_pair, self.features)))

    def fit(self, rows: Indexes) -> Weights:
        counts = self.present[rows].sum(axis=0)
        kept = np.flatnonzero(counts > self._is_pair)  # a pair that was seen once is noise
        emphasis = np.where(self._is_pair[kept], _PAIR_WEIGHT, 1.0)
        rarity = (1 + np.log((1 + len(rows)) / (1 + counts[kept]))) ** _IDF_POWER
        values = self.values[rows][:, kept]
        seen, targets = np.unique(self.targets[rows], return_inverse=True)

        weights, biases = _margins(values, emphasis * rarity, targets, self.recipe.cost)
        intents = np.unique([self.labels[column][0] for column in seen], return_inverse=True)[1]
        if intents.max() + 1 < len(seen):  # the labels of one intent learn from each other's examples
            shared, shared_biases = _margins(values, emphasis * rarity, intents[targets], self.recipe.cost)
            weights += _INTENT_SHARE * (shared[:, intents] - weights)
            biases += _INTENT_SHARE * (shared_biases[intents] - biases)
        weights += self.recipe.bayes_share * _bayes(values, emphasis, targets)
        weights[np.abs(weights) < _SMALLEST_WEIGHT] = 0

        found = sparse.coo_array(weights)
        shape = (len(self.features), len(self.labels))
        all_biases = np.full(len(self.labels), biases.min() - 1)  # a fold may lack a label that has one example
        all_biases[seen] = biases
        return Weights(sparse.csr_array((found.data, (kept[found.row], seen[found.col])), shape), all_biases)

    def scores(self, weights: Weights, rows: Indexes) -> Floats:
        return np.asarray((self.values[rows] @ weights.matrix).toarray() + weights.biases)

    def classifier(self, weights: Weights, sharpness: float, lists_unknown: bool) -> Classifier:
        matrix = sparse.lil_array(weights.matrix * sharpness)
        rows = {
            feature: dict(zip(columns, values, strict=True))
            for feature, columns, values in zip(self.features, matrix.rows, matrix.data, strict=True)
        }
        return Classifier(
            labels=[Label(intent, json.loads(slots)) for intent, slots in self.labels],
            table=Table.of(len(self.labels), rows),
            biases=[round(float(bias * sharpness), 2) for bias in weights.biases],
            pairs=self.recipe.pairs,
            lists_unknown=lists_unknown,
        )


def _margins(values: sparse.csr_array, emphasis: Floats, targets: Indexes, cost: float) -> tuple[Floats, Floats]:
    """The two SVMs, averaged: weights by feature and label, and biases."""
    count = targets.max() + 1
    scale = emphasis / np.sqrt((values.power(2) @ emphasis**2).mean())  # so that the cost means the same on any data
    scaled = sparse.csr_matrix(values * scale)
    scaled.indices, scaled.indptr = sparse.safely_cast_index_arrays(scaled)

    weights, biases = np.zeros((values.shape[1], count)), np.zeros(count)
    for strategy, share in _SVM_SHARES.items() if count > 1 else ():
        svm = LinearSVC(C=cost, multi_class=strategy, dual=True, tol=0.05, random_state=0)
        with warnings.catch_warnings(
            action="ignore", category=UserWarning
        ):  # of convergence, and of labels with few examples
            svm.fit(scaled, targets)
        # With two labels there is one row: the second label's score, or its lead over the first.
        sides = 1.0 if count > 2 else np.array([-1.0, 1.0]) / (1 if strategy == "ovr" else 2)
        weights += svm.coef_.T * scale[:, None] * sides * share
        biases += svm.intercept_ * sides * share
    return weights, biases


def _bayes(values: sparse.csr_array, emphasis: Floats, targets: Indexes) -> Floats:
    """Smoothed towards the whole file's frequencies, which gives a label no weight for a feature that it never had."""
    membership = sparse.csr_array((np.ones(len(targets)), (np.arange(len(targets)), targets)))
    mass = (normalize(values * emphasis).T @ membership).toarray()
    overall = mass.sum(axis=1, keepdims=True) / mass.sum()
    return np.asarray(emphasis[:, None] * np.log1p(mass / mass.sum(axis=0) / overall / _BAYES_SMOOTHING))
