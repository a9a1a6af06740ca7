from itertools import pairwise

import numpy as np
from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments, expect, expect_close, is_close

from .support.datasets import get_dimensions, is_data_matrix, make_rounded_matrix, matrices

BASIS = np.array([[0.6, 0.8, 0], [0.48, -0.36, 0.8], [-0.64, 0.48, 0.6]])


def compute_principal_variances(X):
    return np.linalg.eigvalsh(np.atleast_2d(np.cov(X.T)))[::-1]


def has_no_near_tie(X):
    """Iterative methods converge slowly on variances that are close but not equal."""
    return not any(0.9 * a < b < a for a, b in pairwise(compute_principal_variances(X).round(9)))


def many_rows(n):
    """A dataset of n rows and three columns."""
    return make_rounded_matrix(n) * [
        1,
        16,
        4,
    ], 2  # large eigengaps, so that power iteration converges


class TestPrincipalComponents(Drill):
    inputs = arguments(matrices(3, min_rows=3).filter(has_no_near_tie), st.integers(1, 3))
    edges = {
        "one column": (make_rounded_matrix(4, 1), 1),
        "more columns than rows": (make_rounded_matrix(2, 5), 2),
        "more of both": (make_rounded_matrix(7, 5), 5),
        "no variance": (np.ones((3, 2)), 2),
        "equal variances": (np.eye(3), 3),
        "three equal variances": (np.eye(4), 4),
        "far from the origin": (make_rounded_matrix(4, 2) + 1e6, 2),
        "a small variance": (many_rows(5)[0] / 1e4, 2),
        "columns in very different units": (make_rounded_matrix(5, 2) * [1e4, 1], 2),
    }
    malformed = {
        "k = 0": (make_rounded_matrix(4), 0),
        "k above the rows": (make_rounded_matrix(2), 3),
    }
    time = Budget(on=[many_rows], sizes=(32, 512))
    large = {many_rows: 3000}

    def allows(self, X, k):
        return is_data_matrix(X) and len(X) >= 2 and 1 <= k <= min(X.shape)

    def check(self, result, X, k):
        """Only principal components are orthonormal and have these variances."""
        assert isinstance(result, tuple | list) and len(result) == 2, "the result must be a pair"
        V, variances = map(np.asarray, result)
        expect(V.shape, (k, X.shape[1]), "the components come first, and have the shape (k, d)")
        expected = compute_principal_variances(X)[:k]
        expect_close(variances, expected.round(12), "these are not the variances", tolerance=1e-6)
        assert is_close(V @ V.T, np.eye(k), 1e-6), "the components must be orthonormal"
        projected_variances = ((X - X.mean(axis=0)) @ V.T).var(axis=0, ddof=1)
        scale = min(expected[0], 1) or 1  # relative error, so that small variances are checked too
        assert is_close(projected_variances / scale, expected / scale, 1e-6), (
            "the components do not maximize the variance"
        )


def two_components(n):
    """A dataset of n rows and three columns, with two components."""
    return many_rows(n)[0], BASIS[:2]


def square_matrix(n):
    """A dataset of n rows and n columns, with n / 2 components."""
    return make_rounded_matrix(n, n), np.eye(n // 2, n)


class TestReconstruct(Drill):
    inputs = arguments(matrices(3, min_rows=2), st.integers(1, 3).map(lambda k: BASIS[:k]))
    tolerance = 1e-6
    edges = {
        "one column": (make_rounded_matrix(3, 1), np.eye(1)),
        "more columns than rows": (make_rounded_matrix(2, 5), np.eye(5)[:1:-1]),
        "far from the origin": (make_rounded_matrix(4) + [1e6, 0, 0], BASIS[:2]),
    }
    time = [
        Budget(on=[two_components], sizes=(32, 512), variables=get_dimensions),
        Budget(on=[square_matrix], sizes=(4, 24), slack=1.5, variables=get_dimensions),
    ]
    large = {two_components: 1500}

    def allows(self, X, V):
        shapes_match = (
            is_data_matrix(X) and is_data_matrix(V) and len(X) >= 2 and X.shape[1] == V.shape[1]
        )
        return shapes_match and np.allclose(V @ V.T, np.eye(len(V)))
