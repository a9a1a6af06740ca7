"""A random forest, given a function that trains one tree (随机森林).

A tree is a function from a row to a label. A forest is a list of t pairs
(tree, rows), where `rows` holds the indices of the tree's training rows.
Predict by majority vote, and break ties by the smallest label.

- X is a float array of shape (n, d).
- y holds n integer labels, which may be negative.
- Do not modify the arguments.

Budget: O(n·t) time, with few features and few classes, excluding the time
inside `grow` and the trees.

You may use numpy.
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[Any]
type Tree = Callable[[Array], int]
type Grower = Callable[[Array, Array, Callable[[], Sequence[int]]], Tree]
type Forest = list[tuple[Tree, list[int]]]


def fit(X: Array, y: Array, grow: Grower, trees: int, features: int, rng: Random) -> Forest:
    """Return `trees` pairs (grow(X[rows], y[rows], pick), rows).

    Each `rows` is a bootstrap sample: n row indices, drawn uniformly with
    replacement. You supply `pick`: each call returns a new uniform sample of
    `features` distinct column indices. All randomness comes from `rng`.

    >>> def grow(X, y, pick):
    ...     columns = pick()
    ...     return np.argmax  # a placeholder for a tree
    >>> forest = fit(np.eye(3), np.array([0, 1, 2]), grow, 2, 2, Random(0))
    >>> [len(rows) for tree, rows in forest]
    [3, 3]
    """
    raise NotImplementedError


def predict(forest: Forest, row: Array) -> int:
    """Return the majority vote of all the trees on `row`.

    Budget: O(t) time.

    >>> predict([(lambda row: 7, [0]), (lambda row: 3, [0])], np.zeros(1))
    3
    """
    raise NotImplementedError


def out_of_bag_error(forest: Forest, X: Array, y: Array) -> float | None:
    """Return the out-of-bag (OOB) misclassification rate.

    Predict each row by the vote of the trees that were not trained on it.
    Skip rows that are in every bootstrap sample; return None if all are.

    >>> forest = [(lambda row: 7, [0, 0, 1]), (lambda row: 3, [1, 2, 2])]
    >>> out_of_bag_error(forest, np.eye(3), np.array([7, 7, 7]))
    0.5
    """
    raise NotImplementedError
