"""A CART decision tree for classification (决策树).

- X is a float array of shape (n, d), with n >= 1.
- y holds n integer labels, which may be negative or as large as 10¹⁵.

The tolerance is 1e-9. Do not modify the arguments.
"""

import math
from collections import Counter
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[Any]


class Split(NamedTuple):
    """Rows with row[column] <= threshold go left. A leaf is just its label."""

    column: int
    threshold: float
    left: Split | int
    right: Split | int


def entropy(y: Array) -> float:
    """Return the entropy of the labels in bits, -Σ p·log₂ p.

    >>> entropy(np.array([0, 0, 1, 2]))
    1.5
    """
    probabilities = np.unique(y, return_counts=True)[1] / len(y)
    return float(np.sum(probabilities * np.log2(1 / probabilities)))


def gini(y: Array) -> float:
    """Return the Gini impurity of the labels, 1 - Σ p².

    >>> gini(np.array([0, 0, 1, 2]))
    0.625
    """
    return _compute_gini(Counter(y.tolist()))


def gain_ratio(values: Array, y: Array) -> float:
    """Return the gain ratio of splitting y on the integer feature `values`.

    That is information gain / entropy(values), or 0 if that entropy is 0.

    >>> gain_ratio(np.array([5, 6, 7, 8]), np.array([0, 0, 1, 1]))
    0.5
    """
    groups = [y[values == value] for value in np.unique(values)]
    gain = entropy(y) - sum(len(group) * entropy(group) for group in groups) / len(y)
    return gain / entropy(values) if len(groups) > 1 else 0.0


def best_split(X: Array, y: Array) -> tuple[int, float] | None:
    """Return any (column, threshold) of minimum weighted Gini impurity.

    Both children must be non-empty, and each is weighted by its size. Split
    even if the gain is 0; return None only if all the rows are equal.

    Budget: O(n log n) time, with few features and few classes.

    >>> best_split(np.array([[1.], [2.], [4.]]), np.array([0, 0, 1]))
    (0, 2.0)
    """
    best, best_cost = None, math.inf
    for column in range(X.shape[1]):
        rows = sorted(zip(X[:, column].tolist(), y.tolist()))
        left: Counter[int] = Counter()
        right = Counter(y.tolist())
        for (value, label), (next_value, _) in pairwise(rows):
            # Sweep the threshold: each row updates one class count in each child.
            left[label] += 1
            right[label] -= 1
            cost = left.total() * _compute_gini(left) + right.total() * _compute_gini(right)
            if value < next_value and cost < best_cost:  # never split between equal values
                best, best_cost = (column, value), cost
    return best


def grow(X: Array, y: Array, max_depth: int) -> Split | int:
    """Return a tree in which every `Split` is a best split of its rows.

    Make a leaf, with any most frequent label, only at `max_depth` (0 to 50),
    or where all the labels or all the rows are equal.

    >>> grow(np.array([[1.], [2.], [3.], [4.]]), np.array([7, 7, 8, 8]), 2)
    Split(column=0, threshold=2.0, left=7, right=8)
    """
    labels, counts = np.unique(y, return_counts=True)
    if max_depth == 0 or len(labels) == 1 or (split := best_split(X, y)) is None:
        return int(labels[counts.argmax()])
    column, threshold = split
    goes_left = X[:, column] <= threshold
    left, right = (grow(X[side], y[side], max_depth - 1) for side in (goes_left, ~goes_left))
    return Split(column, threshold, left, right)


def _compute_gini(counts: Counter[int]) -> float:
    return 1 - sum(count**2 for count in counts.values()) / counts.total() ** 2
