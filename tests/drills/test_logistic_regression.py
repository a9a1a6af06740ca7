import numpy as np
from hypothesis import strategies as st

from dojo.drill import Budget, Drill

from .support.cases import map_shape
from .support.datasets import (
    get_dimensions,
    get_dimensions_and_steps,
    is_data_matrix,
    make_rounded_matrix,
    matrices,
    split_xy,
)

weights = st.tuples(*[st.sampled_from([0.0, 0.5, -1.0, 2.0])] * 2).map(np.array)


def make_dataset(matrix):
    """The label is 1 where the last column is positive."""
    X, y = split_xy(matrix)
    return X, (y > 0).astype(float)


def is_dataset(X, y):
    return is_data_matrix(X, y) and set(y) <= {0, 1} and np.abs(X).max() <= 1e6


def many_rows(n):
    """A dataset of n rows and two columns."""
    return make_dataset(make_rounded_matrix(n))


def many_columns(n):
    """A dataset of two rows and n columns."""
    return make_dataset(make_rounded_matrix(2, n + 1))


def add_weights(X, y):
    return X[0] / len(X.T), X, y


class LossInputs:
    inputs = st.builds(lambda theta, matrix: (theta, *make_dataset(matrix)), weights, matrices(3))
    tolerance = 1e-6
    time = Budget(
        on=[map_shape(many_rows, add_weights), map_shape(many_columns, add_weights)],
        sizes=(32, 512),
        variables=lambda theta, X, y: get_dimensions(X),
    )
    large = {map_shape(many_rows, add_weights): 5000}

    def samples(self):
        """Yield logits of increasing magnitude, past each likely clipping threshold."""
        rows = [(1, 0), (1, 1), (-1, 0), (-1, 1)]
        for logit in *range(4, 42, 3), 800, 1e6:
            for matrix in *([row] for row in rows), [*rows, (0, 1)]:
                yield np.array([float(logit)]), *make_dataset(matrix)
            for x, label in (
                (1e6, 1),
                (-1e6, 0),
            ):  # a huge feature amplifies the tail in the gradient
                yield np.array([logit / 1e6]), *make_dataset([(x, label)])

    def allows(self, theta, X, y):
        return is_dataset(X, y) and theta.shape == X[0].shape and np.abs(X @ theta).max() <= 1e6


class TestLoss(LossInputs, Drill):
    pass


class TestGradient(LossInputs, Drill):
    pass


def many_steps(n):
    """Two rows, two columns and n steps."""
    return *many_rows(2), 0.01, n


def tiny_steps(n):
    """Gradient descent for n steps, each below the tolerance of np.allclose."""
    return *make_dataset([(1e-8, 1)]), 1.0, n


def add_two_steps(X, y):
    return X, y, 0.01, 2


class TestFit(Drill):
    tolerance = 1e-6
    edges = {"every step overshoots": (*make_dataset([(1000, 1), (500, 0)]), 1.0, 3)}
    time = Budget(
        on=[
            map_shape(many_rows, add_two_steps),
            map_shape(many_columns, add_two_steps),
            many_steps,
        ],
        sizes=(24, 384),
        variables=get_dimensions_and_steps,
    )
    large = {tiny_steps: 1500}

    def samples(self):
        for n, d, steps in (3, 2, 0), (3, 2, 1), (3, 3, 2), (2, 5, 3), (7, 3, 120):
            yield *make_dataset(make_rounded_matrix(n, d + 1)), 0.1, steps

    def allows(self, X, y, rate, steps):
        return is_dataset(X, y) and rate > 0 and steps >= 0
