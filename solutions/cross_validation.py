"""Cross-validation splits: k-fold, stratified and grouped (交叉验证).

Each function returns k splits of the examples 0 to n - 1, where 2 ≤ k ≤ n.
A split is a pair of integer arrays, (training indices, validation indices),
each in any order. The k validation sets, or folds, are non-empty and
partition the examples. A training set is the complement of its fold.

Budget: O(n log n) time for a fixed k and number of classes or groups.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[Any]


def split_k_fold(n: int, k: int, rng: np.random.Generator) -> list[tuple[Array, Array]]:
    """Return random folds, using `rng`, whose sizes differ by at most 1.

    >>> splits = split_k_fold(7, 3, np.random.default_rng(0))
    >>> sorted(len(validation) for _, validation in splits)
    [2, 2, 3]
    """
    return _build_splits(rng.permutation(n) % k, k)


def split_stratified(labels: Array, k: int, rng: np.random.Generator) -> list[tuple[Array, Array]]:
    """Return random folds, using `rng`, that preserve the class proportions.

    `labels` holds any n integers. The folds' sizes differ by at most 1, and so
    do their counts of each class. A class may have fewer than k examples.

    >>> labels = np.array([7, 7, 7, 7, 3, 3])
    >>> splits = split_stratified(labels, 2, np.random.default_rng(0))
    >>> [sorted(labels[validation].tolist()) for _, validation in splits]
    [[3, 7, 7], [3, 7, 7]]
    """
    shuffled = rng.permutation(len(labels))
    by_class = shuffled[np.argsort(labels[shuffled], kind="stable")]
    # One round-robin pass over all the classes balances each class and the fold sizes.
    fold_ids = np.empty(len(labels), dtype=int)
    fold_ids[by_class] = np.arange(len(labels)) % k
    return _build_splits(fold_ids, k)


def split_by_group(groups: Array, k: int) -> list[tuple[Array, Array]]:
    """Return folds that keep each group, such as one patient, in one fold.

    `groups` holds any n integers, of which at least k are distinct. The folds'
    sizes differ by at most the size of the largest group.

    >>> splits = split_by_group(np.array([5, 9, 5]), 2)
    >>> sorted(sorted(validation.tolist()) for _, validation in splits)
    [[0, 2], [1]]
    """
    _, group_ids, group_sizes = np.unique(groups, return_inverse=True, return_counts=True)
    group_folds = np.empty(len(group_sizes), dtype=int)
    fold_sizes = np.zeros(k, dtype=int)
    for group in np.argsort(-group_sizes):  # greedy: the largest group goes to the smallest fold
        fold = fold_sizes.argmin()
        group_folds[group] = fold
        fold_sizes[fold] += group_sizes[group]
    return _build_splits(group_folds[group_ids], k)


def _build_splits(fold_ids: Array, k: int) -> list[tuple[Array, Array]]:
    return [
        (np.flatnonzero(fold_ids != fold), np.flatnonzero(fold_ids == fold)) for fold in range(k)
    ]
