"""Naive Bayes on categorical features (朴素贝叶斯).

Each of n rows has d features and a class label. The posterior of class c is
proportional to its prior (its fraction of the rows) times, per feature,

    P(value | c) = (count + alpha) / (class_size + alpha·V)

where `count` rows of class c have that value, and the feature has V distinct
values in the training set. Skip a value unseen for its feature.

- Values and labels are hashable, but may not be orderable.
- The tolerance is 1e-7, even with 2,000 features.
- Do not modify the arguments.

    >>> days = [("sun", "warm"), ("sun", "cold"), ("rain", "cold")]
    >>> model = NaiveBayes().fit(days, ["out", "out", "in"])
    >>> model.predict(("rain", "cold"))
    'in'
    >>> round(model.predict_proba(("rain", "never seen"))["in"], 3)
    0.571

Budget: with few classes, O(n·d) time to fit, and O(d) time a prediction.
"""

import math
from collections import Counter
from collections.abc import Hashable, Sequence
from typing import Self

type Row = Sequence[Hashable]


class NaiveBayes:
    """A classifier that assumes conditionally independent features."""

    def __init__(self, alpha: float = 1.0) -> None:
        """Set the additive (Laplace) smoothing parameter, alpha >= 0."""
        if alpha < 0:
            raise ValueError("alpha must not be negative")
        self._alpha = alpha

    def fit(self, rows: Sequence[Row], labels: Sequence[Hashable]) -> Self:
        """Train on `rows`, discard any earlier fit, and return self."""
        if len({len(row) for row in rows}) != 1:
            raise ValueError("rows must be non-empty and of equal length")
        if len(labels) != len(rows):
            raise ValueError("rows and labels must have the same length")
        self._class_sizes = Counter(labels)
        self._features = [(set(column), Counter(zip(column, labels))) for column in zip(*rows)]
        return self

    def predict_proba(self, row: Row) -> dict[Hashable, float]:
        """Return the posterior probability of every label given `row`.

        Raise ValueError if every class has likelihood 0.
        """
        if len(row) != len(self._features):
            raise ValueError(f"the row must have {len(self._features)} values")
        scores = {label: self._compute_log_joint(row, label) for label in self._class_sizes}
        max_score = max(scores.values())
        if max_score == -math.inf:
            raise ValueError("every class has likelihood 0")
        # Stable softmax: after subtracting the maximum, the largest weight is exactly 1.
        weights = {label: math.exp(score - max_score) for label, score in scores.items()}
        total = sum(weights.values())
        return {label: weight / total for label, weight in weights.items()}

    def predict(self, row: Row) -> Hashable:
        """Return any most probable label. Raise as `predict_proba` does."""
        probabilities = self.predict_proba(row)
        return max(probabilities, key=lambda label: probabilities[label])

    def _compute_log_joint(self, row: Row, label: Hashable) -> float:
        size, alpha = self._class_sizes[label], self._alpha
        likelihoods = [
            (counts[value, label] + alpha) / (size + alpha * len(values))
            for value, (values, counts) in zip(row, self._features)
            if value in values
        ]
        if 0 in likelihoods:
            return -math.inf
        # Sum in log space to avoid underflow. The prior's denominator cancels in the softmax.
        return math.log(size) + sum(map(math.log, likelihoods))
