"""A CART decision tree for classification (决策树).

- X is a float array of shape (n, d), with n >= 1.
- y holds n integer labels, which may be negative or as large as 10¹⁵.

The tolerance is 1e-9. Do not modify the arguments.

You may use numpy.
"""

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
    raise NotImplementedError


def gini(y: Array) -> float:
    """Return the Gini impurity of the labels, 1 - Σ p².

    >>> gini(np.array([0, 0, 1, 2]))
    0.625
    """
    raise NotImplementedError


def gain_ratio(values: Array, y: Array) -> float:
    """Return the gain ratio of splitting y on the integer feature `values`.

    That is information gain / entropy(values), or 0 if that entropy is 0.

    >>> gain_ratio(np.array([5, 6, 7, 8]), np.array([0, 0, 1, 1]))
    0.5
    """
    raise NotImplementedError


def best_split(X: Array, y: Array) -> tuple[int, float] | None:
    """Return any (column, threshold) of minimum weighted Gini impurity.

    Both children must be non-empty, and each is weighted by its size. Split
    even if the gain is 0; return None only if all the rows are equal.

    Budget: O(n log n) time, with few features and few classes.

    >>> best_split(np.array([[1.], [2.], [4.]]), np.array([0, 0, 1]))
    (0, 2.0)
    """
    raise NotImplementedError


def grow(X: Array, y: Array, max_depth: int) -> Split | int:
    """Return a tree in which every `Split` is a best split of its rows.

    Make a leaf, with any most frequent label, only at `max_depth` (0 to 50),
    or where all the labels or all the rows are equal.

    >>> grow(np.array([[1.], [2.], [3.], [4.]]), np.array([7, 7, 8, 8]), 2)
    Split(column=0, threshold=2.0, left=7, right=8)
    """
    raise NotImplementedError
