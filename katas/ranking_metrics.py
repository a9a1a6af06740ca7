"""Precision, recall, F1 and ROC-AUC (分类与排序指标).

Evaluate a binary classifier from its scores and the true labels.

- There are 1 to 100,000 examples.
- A label is 1 (positive) or 0 (negative).
- A score is any finite float, and scores may tie.
- The tolerance is 1e-6.

Budget: O(n log n) time.

You may use numpy.
"""


def precision_recall_f1(
    labels: list[int], scores: list[float], threshold: float
) -> tuple[float, float, float]:
    """Return all three metrics; scores at or above `threshold` predict 1.

    Precision is TP / (TP + FP), recall is TP / (TP + FN), and F1 is their
    harmonic mean. Each is 0 where its denominator is 0.

    >>> precision_recall_f1([1, 0, 0, 0], [0.9, 0.8, 0.7, 0.6], 0.5)
    (0.25, 1.0, 0.4)
    """
    raise NotImplementedError


def roc_auc(labels: list[int], scores: list[float]) -> float:
    """Return the area under the ROC curve. Both labels occur.

    It equals the probability that a random positive scores higher than a
    random negative, where a tie counts as 1/2.

    >>> roc_auc([1, 0, 1, 0], [0.9, 0.4, 0.4, 0.1])
    0.875
    """
    raise NotImplementedError
