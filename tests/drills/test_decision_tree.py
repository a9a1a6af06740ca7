import numpy as np
from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments, expect, is_close, show
from solutions.decision_tree import best_split, gini

from .support.datasets import is_data_matrix, make_matrix, matrices

MAX_LABEL = 10**15  # too large for an array of counts indexed by label
small_ints = st.integers(-1, 2)


def are_labels(y):
    return np.ndim(y) == 1 and len(y) >= 1 and np.abs(y).max() <= MAX_LABEL


class Impurity:
    inputs = arguments(st.lists(small_ints, min_size=1, max_size=8).map(np.array))
    draws = 20
    tolerance = 1e-9
    edges = {
        "one label": np.array([7]),
        "scattered labels": np.array([5, -3, 5, 5, 900]),
        "labels far apart": np.array([0, MAX_LABEL]),
        "many rare labels": np.arange(200),
    }

    def allows(self, y):
        return are_labels(y)


class TestEntropy(Impurity, Drill):
    pass


class TestGini(Impurity, Drill):
    pass


class TestGainRatio(Drill):
    inputs = st.lists(st.tuples(small_ints, small_ints), min_size=1, max_size=8).map(
        lambda pairs: tuple(map(np.array, zip(*pairs)))
    )
    tolerance = 1e-9
    edges = {
        "one group": (np.array([4, 4]), np.array([0, 1])),
        "labels far apart": (np.array([4, 5]), np.array([0, MAX_LABEL])),
        "one rare value": (np.arange(200) // 199, np.arange(200) // 199),
    }

    def allows(self, values, y):
        return len(values) == len(y) and are_labels(y)


def make_dataset(rows, labels):
    return np.array(rows, float).reshape(len(labels), -1), np.array(labels)


def extract_labels(rows):
    """Take the labels from the first column."""
    return rows[:, 1:], np.sign(rows[:, 0]).astype(int)


def one_informative_feature(n):
    """A dataset of n rows, in which only the last feature predicts the label."""
    X = make_matrix(n, 2)
    return X, (X[:, 1] > 0).astype(int)


def one_outlier(n):
    """A dataset of n rows, all equal but one, and a depth of 1."""
    y = np.arange(n) // (n - 1)
    return *make_dataset(y, y), 1


def make_near_tie():
    """Two columns of 0s and 1s, whose splits differ by 1e-8 in weighted Gini."""
    distinct_rows = [[0, 1], [1, 0], [1, 1]] * 2
    counts = [10, 5, 18, 16, 14, 37]
    return make_dataset(
        np.repeat(distinct_rows, counts, axis=0), np.repeat([1, 1, 1, 0, 0, 0], counts)
    )


def compute_weighted_gini(X, y, column, threshold):
    left = X[:, column] <= threshold
    return sum(len(side) * gini(side) for side in (y[left], y[~left])) / len(y)


def check_split(split, X, y, name="the split"):
    if (best := best_split(X, y)) is None:
        expect(split, None, "all the rows are equal")
        return
    assert split is not None, "the rows differ, so there is a split, even if it gains nothing"
    assert np.shape(split) == (2,), "return a pair, (column, threshold)"
    assert split[0] in range(X.shape[1]), f"X has no column {show(split[0])}"
    column, threshold = int(split[0]), split[1]
    assert 0 < np.sum(X[:, column] <= threshold) < len(y), f"{name} sends every row to one side"
    actual, minimum = (
        compute_weighted_gini(X, y, column, threshold),
        compute_weighted_gini(X, y, *best),
    )
    assert is_close(actual, minimum), (
        f"{name} has a weighted Gini of {actual:.4g}; {minimum:.4g} is best"
    )


EDGE_CASES = {
    "one row": make_dataset([3], [5]),
    "equal rows, and the majority last": make_dataset([0, 0, 0], [-1, 2, 2]),
    "equal rows, and the majority first": make_dataset([0, 0, 0], [-1, -1, 2]),
    "equal labels": make_dataset([1, 2], [5, 5]),
    "no gain at first": make_dataset([[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0]),
    "a constant column": make_dataset([[4, 0], [4, 1]], [0, 1]),
    "an invalid split between equal values": make_dataset([0, 0, 0, 1, 1, 2], [0, 0, 1, 1, 1, 0]),
    "Gini and entropy disagree": make_dataset(range(6), [0, 0, 1, 2, 0, 0]),
    "tiny gaps": make_dataset([1e-12, 2e-12, 3e-12], [0, 0, 1]),
    "far from the origin": make_dataset(1.7e9 + np.arange(3), [0, 0, 1]),
    "many labels": make_dataset(range(6), [900, -3, 5, 5, 2, 7]),
    "labels far apart": make_dataset([0, 0, 0, 1], [0, MAX_LABEL, MAX_LABEL, 0]),
    "a deep tree": make_dataset(range(14), [0, 1] * 7),
    "distinct values": extract_labels(make_matrix(24)),
    "repeated values": extract_labels(make_matrix(50).round()),
}


class TestBestSplit(Drill):
    inputs = matrices(3).map(extract_labels)
    edges = EDGE_CASES | {
        "a near tie": make_near_tie(),
        "a near tie, columns swapped": (np.fliplr(make_near_tie()[0]), make_near_tie()[1]),
    }
    time = Budget(on=[one_informative_feature], sizes=(32, 2048))
    large = {one_informative_feature: 3000}

    def allows(self, X, y):
        return is_data_matrix(X, y) and are_labels(y)

    def check(self, split, X, y):
        check_split(split, X, y)


class TestGrow(Drill):
    inputs = st.builds(
        lambda rows, depth: (*extract_labels(rows), depth), matrices(3), st.integers(0, 3)
    )
    edges = {f"{name}, depth {d}": (*data, d) for name, data in EDGE_CASES.items() for d in (1, 50)}
    large = {one_outlier: 3000}

    def allows(self, X, y, max_depth):
        return is_data_matrix(X, y) and are_labels(y) and 0 <= max_depth <= 50

    def check(self, node, X, y, depth, name="tree"):
        labels = y.tolist()
        for is_leaf, reason in [
            (depth == 0, "it is at max_depth"),
            (len(set(labels)) == 1, "its labels are all equal"),
            ((X[0] == X).all(), "its rows are all equal"),
        ]:
            if is_leaf:
                assert not hasattr(node, "threshold"), f"`{name}` must be a leaf: {reason}"
                is_most_frequent = labels.count(node) == max(map(labels.count, labels))
                assert is_most_frequent, f"`{name}` must be a most frequent label of {show(labels)}"
                return
        assert hasattr(node, "threshold"), f"`{name}` must be a Split: no rule for a leaf applies"
        check_split((node.column, node.threshold), X, y, f"the split at `{name}`")
        left = X[:, int(node.column)] <= node.threshold
        self.check(node.left, X[left], y[left], depth - 1, f"{name}.left")
        self.check(node.right, X[~left], y[~left], depth - 1, f"{name}.right")
