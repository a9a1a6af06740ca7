"""A random forest, given a function that grows one tree (随机森林).

X is an n by d array of floats, and y holds n integer labels, which may be
negative. A tree is a function from a row to a label. A forest is a list of t
pairs (tree, rows), where `rows` numbers the rows that the tree was grown on.
A vote goes to the commonest label, and a tie to the smallest. Leave the
arguments unchanged.

Budget: O(n·t) time, with few columns and few different labels. Time inside
`grow` and the trees is free.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Tree = Callable[[Array], int]
Grower = Callable[[Array, Array, Callable[[], Sequence[int]]], Tree]
Forest = list[tuple[Tree, list[int]]]


def fit(X: Array, y: Array, grow: Grower, trees: int, features: int, rng: Random) -> Forest:
    """Return `trees` pairs (grow(X[rows], y[rows], pick), rows).

    Each `rows` is n row numbers, drawn uniformly with replacement. You supply
    `pick`: each pick() returns a fresh, uniform choice of `features`
    different column numbers. All randomness comes from `rng`.

    >>> def grow(X, y, pick):
    ...     columns = pick()
    ...     return np.argmax  # stands in for a tree
    >>> forest = fit(np.eye(3), np.array([0, 1, 2]), grow, 2, 2, Random(0))
    >>> [len(rows) for tree, rows in forest]
    [3, 3]
    """

    def pick() -> list[int]:
        return rng.sample(range(X.shape[1]), features)

    samples = [rng.choices(range(len(X)), k=len(X)) for _ in range(trees)]
    return [(grow(X[rows], y[rows], pick), rows) for rows in samples]


def predict(forest: Forest, row: Array) -> int:
    """Return the vote of all the trees on `row`.

    Budget: O(t) time.

    >>> predict([(lambda row: 7, [0]), (lambda row: 3, [0])], np.zeros(1))
    3
    """
    votes = Counter(tree(row) for tree, _ in forest)
    return min(votes, key=lambda label: (-votes[label], label))


def out_of_bag_error(forest: Forest, X: Array, y: Array) -> float | None:
    """Return the share of rows misjudged by the trees that never saw them.

    Those trees vote. Leave out the rows that every tree saw, and return None
    if no row is left.

    >>> forest = [(lambda row: 7, [0, 0, 1]), (lambda row: 3, [1, 2, 2])]
    >>> out_of_bag_error(forest, np.eye(3), np.array([7, 7, 7]))
    0.5
    """
    bags = [set(rows) for _, rows in forest]
    mistakes = []
    for i, (row, label) in enumerate(zip(X, y)):
        if jury := [member for member, bag in zip(forest, bags) if i not in bag]:
            mistakes.append(predict(jury, row) != label)
    return float(np.mean(mistakes)) if mistakes else None
