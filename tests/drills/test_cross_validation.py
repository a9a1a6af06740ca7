import numpy as np

from dojo.drill import Budget, Drill, expect_reproducible
from dojo.drill.arrays import sized


def make_labels(n, class_count, seed=0):
    return np.random.default_rng(seed).choice([7, -2, 0, 10**9, 3][:class_count], n)


def make_stratified_case(k, extra_count, class_count, seed=0):
    return make_labels(k + extra_count, class_count, seed), k, np.random.default_rng(seed)


def make_group_case(k, extra_count, seed=0):
    rng = np.random.default_rng(seed)
    ids = rng.choice(np.arange(-9, 30), k + extra_count, replace=False)
    return rng.permutation(ids.repeat(rng.integers(1, 4, len(ids)))), k


def many_examples(n):
    """Three folds of n examples."""
    return n, 3, np.random.default_rng(0)


def many_labels(n):
    """Three folds of n examples in four classes."""
    return make_labels(n, 4), 3, np.random.default_rng(0)


def large_groups(n):
    """Three folds of n examples in five groups."""
    return np.arange(n) % 5, 3


def check_partition(splits, n, k, max_size_difference=1):
    """Check what all three functions guarantee, and return the folds."""
    assert isinstance(splits, list | tuple), "the result should be a list of splits"
    assert len(splits) == k, f"expected {k} splits, but got {len(splits)}"
    folds = []
    for i, split in enumerate(splits):
        assert isinstance(split, list | tuple) and len(split) == 2, f"split {i} should be a pair"
        training, validation = map(np.asarray, split)
        for name, indices in ("training", training), ("validation", validation):
            assert indices.size, f"the {name} set of split {i} is empty"
            assert indices.ndim == 1 and indices.dtype.kind in "iu", (
                f"the {name} set of split {i} should be a 1-D array of integer indices"
            )
        training, validation = training.tolist(), validation.tolist()
        leaked = set(training) & set(validation)
        assert not leaked, f"leakage: split {i} trains and validates on example {min(leaked)}"
        assert sorted(training + validation) == [*range(n)], (
            f"split {i} should contain each index from 0 to {n - 1} once"
        )
        folds.append(validation)
    for index, count in enumerate(np.bincount(np.concatenate(folds), minlength=n).tolist()):
        assert count == 1, f"example {index} is in {count} validation sets, instead of 1"
    sizes = [*map(len, folds)]
    assert max(sizes) - min(sizes) <= max_size_difference, (
        f"the fold sizes {sizes} differ by more than {max_size_difference}"
    )
    return folds


def check_shuffling(split):
    """`split(rng)` returns three splits of 60 examples."""

    def list_folds(rng):
        return sorted(sorted(map(int, validation)) for _, validation in split(rng))

    expect_reproducible(list_folds, np.random.default_rng)
    partitions = [list_folds(np.random.default_rng(seed)) for seed in range(3)]
    assert partitions.count(partitions[0]) < 3, "three different seeds give the same folds"
    # After a shuffle, about a third of the pairs (i, i + 1) share a fold.
    pair_count = sum(i + 1 in fold for folds in partitions for fold in folds for i in fold)
    assert pair_count < 0.75 * 59 * len(partitions), (
        "the folds are runs of consecutive examples, instead of random subsets"
    )


class TestSplitKFold(Drill):
    time = Budget(on=[many_examples], sizes=(64, 1024))

    def samples(self):
        return [(n, k, np.random.default_rng(0)) for n in range(2, 9) for k in range(2, n + 1)]

    def allows(self, n, k, rng):
        return 2 <= k <= n

    def check(self, splits, n, k, rng):
        check_partition(splits, n, k)

    def test_shuffles_with_rng(self, kata):
        check_shuffling(lambda rng: kata.split_k_fold(60, 3, rng))


class TestSplitStratified(Drill):
    inputs = sized(make_stratified_case, k=(2, 4), extra_count=(0, 9), class_count=(1, 5))
    draws = 30
    edges = {
        "every class has one example": (np.arange(4), 2, np.random.default_rng(0)),
        "every class leaves a remainder": (np.arange(12) % 3, 3, np.random.default_rng(0)),
        "a rare class": (np.array([0] * 12 + [1] * 4), 4, np.random.default_rng(0)),
    }
    time = Budget(on=[many_labels], sizes=(64, 1024))

    def allows(self, labels, k, rng):
        return labels.ndim == 1 and labels.dtype.kind == "i" and 2 <= k <= len(labels)

    def check(self, splits, labels, k, rng):
        folds = check_partition(splits, len(labels), k)
        for label in np.unique(labels):
            counts = [int((labels[fold] == label).sum()) for fold in folds]
            assert max(counts) - min(counts) <= 1, (
                f"the folds have {counts} examples of class {label}, which differ by more than 1"
            )

    def test_shuffles_with_rng(self, kata):
        check_shuffling(lambda rng: kata.split_stratified(np.arange(60) // 30, 3, rng))


class TestSplitByGroup(Drill):
    inputs, draws = sized(make_group_case, k=(2, 4), extra_count=(0, 4)), 30
    edges = {
        "one dominant group": (np.array([1] * 9 + [2, 3]), 3),
        "large and small groups alternate": (np.arange(6).repeat([3, 1] * 3), 2),
        "large groups come first": (np.arange(6).repeat([3, 3, 3, 1, 1, 1]), 2),
        "large group ids": (np.array([10**12, -1, 10**12, 0]), 2),
    }
    time = Budget(on=[large_groups], sizes=(64, 1024))

    def allows(self, groups, k):
        return groups.ndim == 1 and groups.dtype.kind == "i" and 2 <= k <= len(np.unique(groups))

    def check(self, splits, groups, k):
        ids, sizes = np.unique(groups, return_counts=True)
        folds = check_partition(splits, len(groups), k, sizes.max())
        for group in ids:
            fold_count = sum(group in groups[fold] for fold in folds)
            assert fold_count == 1, f"leakage: group {group} is in {fold_count} folds"
