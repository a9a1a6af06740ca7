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


def many_rows(n):
    """A dataset of n rows and two columns."""
    return split_xy(make_rounded_matrix(n))


def many_columns(n):
    """A dataset of n + 1 rows and n columns."""
    return split_xy(make_rounded_matrix(n + 1, n + 1))


class TestNormalEquations(Drill):
    inputs = matrices(3).map(
        lambda rows: split_xy([*np.eye(3), *rows])
    )  # the first three fix theta
    tolerance = 1e-6
    edges = {
        "a line through two points": split_xy([(0, 1), (1, 3)]),
        "a flat line": split_xy([(1, 4), (2, 4), (5, 4)]),
        "tiny values": split_xy([(0.0001, 1), (0.0002, 3), (0.0004, 2)]),
        "large values": split_xy([(1000, 1000), (2000, 3000), (4000, 2000)]),
        "nearly collinear features": split_xy([(0, 0, 1), (1, 1.01, 2), (2, 2, 0), (3, 3, 5)]),
        "more columns": split_xy(make_rounded_matrix(7, 5)),
    }
    time = [
        Budget(on=[many_rows], sizes=(32, 512), variables=get_dimensions),
        Budget(on=[many_columns], sizes=(3, 18), variables=get_dimensions),
    ]
    large = {many_rows: 5000}

    def allows(self, X, y):
        return (
            is_data_matrix(X, y)
            and np.linalg.cond(np.c_[np.ones(len(X)), X]) < 1e5
            and len(X) > len(X.T)
        )


def many_steps(n):
    """Three rows, two columns and n steps."""
    return *many_rows(3), 0.01, n


def many_rows_columns_and_steps(n):
    """A dataset of n + 1 rows and n columns, and n steps."""
    # Rows and steps grow with the columns, so that the set-up costs no more than the steps do.
    return *many_columns(n), 0.01, n


def tiny_steps(n):
    """Gradient descent for n steps, each below the tolerance of np.allclose."""
    return *split_xy([(-1e-4, -5e-5), (1e-4, 5e-5)]), 1.0, n


two_steps = map_shape(many_rows, lambda X, y: (X, y, 0.5, 2))


class TestGradientDescent(Drill):
    inputs = st.builds(
        lambda rows, steps: (*split_xy(rows), 0.05, steps), matrices(3), st.integers(1, 4)
    )
    tolerance = 1e-6
    edges = {
        "no steps": (*split_xy([(1, 2), (3, 5)]), 0.1, 0),
        "one row": (*split_xy([(1, 2, 3)]), 0.1, 2),
        "duplicate features": (*split_xy([(1, 1, 2), (2, 2, 3), (0, 0, 1)]), 0.1, 3),
        "a learning rate that diverges": (*split_xy([(1, 2), (3, 5)]), 1.0, 3),
        "more columns and steps": (*split_xy(make_rounded_matrix(7, 5)), 0.1, 150),
    }
    time = [
        Budget(on=[two_steps, many_steps], sizes=(32, 512), variables=get_dimensions_and_steps),
        Budget(
            on=[many_rows_columns_and_steps],
            sizes=(4, 24),
            slack=1.5,
            variables=get_dimensions_and_steps,
        ),
    ]
    large = {two_steps: 5000, tiny_steps: 1500}

    def allows(self, X, y, rate, steps):
        return is_data_matrix(X, y) and rate > 0 and steps >= 0
