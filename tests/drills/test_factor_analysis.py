import numpy as np

from dojo.drill import Budget, Drill
from dojo.drill.arrays import random_arrays, sized
from solutions.factor_analysis import log_likelihood


def make_case(n, d, k, seed=0):
    rows, loadings, noise = random_arrays((n, d), (d, min(k, d)), d, seed=seed)
    rows[0] = 2.5  # beyond the others, so that no column is constant
    return (rows - rows.mean(axis=0)).round(12), loadings, (abs(noise) + 0.1).round(1)


def many_rows(n):
    """A dataset of n rows and three columns."""
    return make_case(n, 3, 2)


def many_columns(n):
    """A dataset of four rows and n columns, with little noise."""
    X, loadings, noise = make_case(4, n, 2)
    return X, loadings, noise / 100


class TestLogLikelihood(Drill):
    inputs, draws = sized(make_case, n=(2, 5), d=(1, 4), k=(1, 3)), 20
    edges = {
        "more columns than rows": make_case(3, 5, 2),
        "zero loadings": (np.array([[1.0, 2.0], [-1.0, -2.0]]), np.zeros((2, 1)), np.ones(2)),
        "outlying rows": (np.array([[90.0, -80.0], [-90.0, 80.0]]), np.ones((2, 1)), np.ones(2)),
    }
    tolerance = 1e-6
    time = Budget(on=[many_rows], sizes=(16, 256))
    large = {many_columns: 200}

    def allows(self, X, loadings, noise):
        (n, d), k = X.shape, loadings.shape[1]
        shapes_match = n >= 2 and 1 <= k <= d <= 300 and len(loadings) == len(noise) == d
        return (
            shapes_match and noise.min() >= 0.001 and np.allclose(X.mean(0), 0) and X.any(0).all()
        )


class TestEmStep(TestLogLikelihood):
    def test_the_likelihood_never_decreases(self, kata):
        X, *model = make_case(5, 8, 2)
        for _ in range(5):
            before = log_likelihood(X, *model)
            model = [np.asarray(part) for part in kata.em_step(X, *model)]
            assert log_likelihood(X, *model) >= before, (
                "an EM iteration must not decrease the likelihood"
            )
