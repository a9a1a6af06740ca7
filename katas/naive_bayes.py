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

You may use numpy.
"""

from collections.abc import Hashable, Sequence
from typing import Self

type Row = Sequence[Hashable]


class NaiveBayes:
    """A classifier that assumes conditionally independent features."""

    def __init__(self, alpha: float = 1.0) -> None:
        """Set the additive (Laplace) smoothing parameter, alpha >= 0."""
        raise NotImplementedError

    def fit(self, rows: Sequence[Row], labels: Sequence[Hashable]) -> Self:
        """Train on `rows`, discard any earlier fit, and return self."""
        raise NotImplementedError

    def predict_proba(self, row: Row) -> dict[Hashable, float]:
        """Return the posterior probability of every label given `row`.

        Raise ValueError if every class has likelihood 0.
        """
        raise NotImplementedError

    def predict(self, row: Row) -> Hashable:
        """Return any most probable label. Raise as `predict_proba` does."""
        raise NotImplementedError
