"""Data matrices, with one row per sample."""

import numpy as np
from hypothesis import strategies as st


def matrices(columns, min_rows=1):
    """A strategy for small matrices of small integers, as floats."""
    row = st.tuples(*[st.integers(-3, 3)] * columns)
    return st.lists(row, min_size=min_rows, max_size=7).map(lambda rows: np.array(rows, float))


def make_matrix(n, columns=3):
    """Return n standard Gaussian rows."""
    return np.random.default_rng(n).normal(size=(n, columns))


def make_rounded_matrix(n, columns=3):
    """Return n Gaussian rows, rounded to one decimal so that a report can show them exactly."""
    return make_matrix(n, columns).round(1)


def split_xy(matrix):
    """Return (X, y), where y is the last column."""
    matrix = np.array(matrix, float)
    return matrix[:, :-1].copy(), matrix[:, -1].copy()


def is_data_matrix(X, y=None):
    """Whether X is a non-empty 2D array, and y has one entry for each row."""
    return np.ndim(X) == 2 and np.size(X) > 0 and (y is None or np.shape(y) == (len(X),))


def get_dimensions(X, *_):
    return dict(zip("nd", X.shape))


def get_dimensions_and_steps(X, y, rate, steps):
    return get_dimensions(X) | {"steps": steps}
