from collections import Counter
from collections.abc import Hashable, Sequence
from fractions import Fraction
from typing import Self

from solutions.naive_bayes import Row


class BruteForceNaiveBayes:
    """Store the training set, and recount it for each query, in exact fractions."""

    def __init__(self, alpha: float = 1.0) -> None:
        self._alpha = Fraction(alpha)

    def fit(self, rows: Sequence[Row], labels: Sequence[Hashable]) -> Self:
        self._columns, self._labels = list(zip(*rows)), labels
        return self

    def predict_proba(self, row: Row) -> dict[Hashable, float]:
        sizes = Counter(self._labels)
        scores = {label: Fraction(size) for label, size in sizes.items()}
        for value, column in zip(row, self._columns):
            if counts := Counter(
                label for cell, label in zip(column, self._labels) if cell == value
            ):
                smoothing = self._alpha * len(set(column))
                for label, size in sizes.items():
                    scores[label] *= (counts[label] + self._alpha) / (size + smoothing)
        if not (total := sum(scores.values())):
            raise ValueError("every class has likelihood 0")
        return {label: float(score / total) for label, score in scores.items()}

    def predict(self, row: Row) -> Hashable:
        probabilities = self.predict_proba(row)
        return max(probabilities, key=lambda label: probabilities[label])
