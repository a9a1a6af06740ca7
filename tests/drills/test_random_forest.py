from collections import Counter
from functools import partial
from itertools import combinations, product
from random import Random

import numpy as np
from hypothesis import strategies as st

from dojo.drill import Budget, Drill, Shown, expect, expect_reproducible
from dojo.drill.chance import check_chance
from solutions.approaches.random_forest import linear_search

from .support.cases import map_shape
from .support.datasets import is_data_matrix

labels = st.integers(-1, 2)
three_labels = st.lists(labels, min_size=3, max_size=3)
three_rows = st.lists(st.integers(0, 2), min_size=3, max_size=3)


def make_tree(*labels):
    """Return a tree that predicts a constant label, or the label at index row[0]."""
    if len(labels) == 1:
        return Shown(f"lambda row: {labels[0]}", lambda row: labels[0])
    return Shown(f"lambda row: {list(labels)}[int(row[0])]", lambda row: labels[int(row[0])])


class Spy:
    """A tree that records its bootstrap sample and its feature subsets."""

    def __init__(self, X, y, pick, picks=2):
        self.X, self.y = np.array(X), np.array(y)
        self.picks = [sorted(map(int, pick())) for _ in range(picks)]

    def __call__(self, row):
        return 0

    def __repr__(self):
        return "<tree>"


SPY = Shown("lambda X, y, pick: (pick(), pick()) and (lambda row: 0)", Spy)


def make_dataset(n, columns=1):
    """Row i starts with i, and has the label 10 + i."""
    return np.add.outer(np.arange(n), np.arange(columns) / 10), np.arange(n) + 10


def many_rows(n):
    """A dataset of n rows, and three trees."""
    return [(make_tree(0), [i // 2 for i in range(n)]) for _ in range(3)], *make_dataset(n)


def many_trees(n):
    """A dataset of two rows, and n trees."""
    return [(make_tree(i % 3), [0, 0]) for i in range(n)], *make_dataset(2)


def make_fit_arguments(forest, X, y):
    return X, y, SPY, len(forest), 1, Random(0)


class TestFit(Drill):
    time = Budget(
        on=[map_shape(many_rows, make_fit_arguments), map_shape(many_trees, make_fit_arguments)],
        sizes=(32, 1024),
        variables=lambda X, y, grow, trees, *_: {"n": len(X), "t": trees},
    )

    def samples(self):
        for n, d, trees, features in (1, 1, 1, 1), (2, 5, 3, 4), (5, 2, 3, 1), (20, 4, 4, 4):
            yield *make_dataset(n, d), SPY, trees, features, Random(0)

    def allows(self, X, y, grow, trees, features, rng):
        return is_data_matrix(X, y) and trees >= 1 and 1 <= features <= X.shape[1]

    def check(self, forest, X, y, grow, trees, features, rng):
        expect(len(forest), trees, "the number of trees")
        for member in forest:
            is_pair = isinstance(member, tuple | list) and len(member) == 2
            assert is_pair and callable(member[0]), "return pairs (what grow returned, rows)"
            tree, rows = member[0], list(member[1])
            expect(len(rows), len(y), "the size of a bootstrap sample")
            assert set(rows) <= set(range(len(y))), f"row indices must be from 0 to {len(y) - 1}"
            if grow is SPY:
                assert isinstance(tree, Spy), "each tree must be what `grow` returned"
                assert np.array_equal(tree.X, X[rows]), "`grow` must be given X[rows]"
                assert np.array_equal(tree.y, y[rows]), "`grow` must be given y[rows]"
                for columns in tree.picks:
                    valid = len(columns) == len(set(columns) & set(range(X.shape[1]))) == features
                    assert valid, f"pick() gave {columns}, not {features} distinct columns of X"

    def test_draws_come_from_rng(self, kata):
        fit = partial(kata.fit, *make_dataset(9, 9), SPY, 4, 3)
        expect_reproducible(lambda rng: [list(rows) for _, rows in fit(rng)])
        expect_reproducible(lambda rng: [tree.picks for tree, _ in fit(rng)])

    def test_draws_are_fresh_and_uniform(self, kata):
        with kata.unmetered() as code:
            forest = code.fit(*make_dataset(3, 4), Spy, 600, 2, Random(0))
        for sample, permutation_count in Counter(
            tuple(sorted(s)) for s in product(range(3), repeat=3)
        ).items():
            drawn = [tuple(sorted(rows)) == sample for _, rows in forest]
            check_chance(f"sorted(rows) is {list(sample)}", drawn, permutation_count / 27)
        picks = [tree.picks for tree, _ in forest]
        for columns in map(list, combinations(range(4), 2)):
            check_chance(f"pick() first gives {columns}", [a == columns for a, _ in picks], 1 / 6)
        check_chance("pick() repeats its last choice", [a == b for a, b in picks], 1 / 6)

    def test_draws_have_no_slight_bias(self, kata):
        with kata.unmetered() as code:
            forest = code.fit(*make_dataset(200, 3), partial(Spy, picks=240), 50, 1, Random(0))
        rows = [row for _, sample in forest for row in sample]
        for start in range(0, 200, 50):
            drawn = [start <= row < start + 50 for row in rows]
            check_chance(f"a row of 200 is from {start} to {start + 49}", drawn, 1 / 4)
        picks = [columns for tree, _ in forest for columns in tree.picks]
        for column in range(3):
            check_chance(f"pick() gives [{column}]", [got == [column] for got in picks], 1 / 3)


class TestPredict(Drill):
    inputs = st.lists(labels, min_size=1, max_size=7).map(
        lambda votes: ([(make_tree(0, vote), [0, 0]) for vote in votes], np.ones(1))
    )
    time = Budget(
        on=[map_shape(many_trees, lambda forest, X, y: (forest, X[0]))],
        sizes=(32, 1024),
        variables=lambda forest, row: {"t": len(forest)},
    )

    def allows(self, forest, row):
        return len(forest) >= 1


class TestOutOfBagError(Drill):
    inputs = st.builds(
        lambda members, y: (
            [(make_tree(*s), rows) for s, rows in members],
            make_dataset(3)[0],
            np.array(y),
        ),
        st.lists(st.tuples(three_labels, three_rows), min_size=1, max_size=4),
        three_labels,
    )
    oracle = linear_search
    tolerance = 1e-9
    edges = {
        "no row is out of bag": ([(make_tree(0), [0, 1])], *make_dataset(2)),
        "no errors": ([(make_tree(11), [0, 0])], *make_dataset(2)),
        "a tie": ([(make_tree(12), [0, 0]), (make_tree(11), [0, 0])], *make_dataset(2)),
        "a negative label, outvoted": (
            [(make_tree(x), [0, 0]) for x in (11, -1, 11)],
            *make_dataset(2),
        ),
    }
    time = Budget(
        on=[many_rows, many_trees],
        sizes=(32, 1024),
        variables=lambda forest, X, y: {"n": len(X), "t": len(forest)},
    )
    large = {many_rows: 4000}

    def allows(self, forest, X, y):
        indices = set(range(len(X)))
        are_bootstraps = all(len(rows) == len(X) and set(rows) <= indices for _, rows in forest)
        return is_data_matrix(X, y) and len(forest) >= 1 and are_bootstraps
