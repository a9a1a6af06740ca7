import numpy as np

from dojo.drill import Budget, Drill, expect_close, is_close
from dojo.drill.arrays import as_array, random_arrays, sized
from solutions.svm import objective

AT_HINGE = (np.array([0.5]), 0.0, np.array([[2.0], [1.0]]), np.array([1.0, -1.0]), 0.25)


def make_case(n, d, seed=0):
    w, [b], X, signs = random_arrays(d, 1, (n, d), n, seed=seed)
    # Products of tenths are whole hundredths, so this keeps every margin away from 1.
    return w, round(float(b) + 0.005, 3), X, np.where(signs < 0, -1.0, 1.0), 0.3


def many_rows(n):
    """A dataset of n rows and three columns."""
    return make_case(n, 3)


def many_columns(n):
    """A dataset of three rows and n columns."""
    return make_case(3, n)


def is_dataset(X, y):
    return X.ndim == 2 and X.size > 0 and y.shape == (len(X),) and set(y) <= {-1, 1}


def make_problem(X, y, penalty):
    return np.array(X, float), np.array(y, float), penalty


def make_ill_conditioned_problem():
    """Return the largest dataset, with correlated features: a high learning rate oscillates."""
    rng = np.random.default_rng(0)
    half = (rng.choice([-2.5, 2.5], (25, 1)) + rng.uniform(-0.5, 0.5, (25, 5))).round(1)
    X = np.vstack([half, -half])
    is_mislabeled = rng.random(50) < 0.2
    return make_problem(X, np.where((X[:, 0] > 0) ^ is_mislabeled, 1, -1), penalty=0.1)


class TestObjective(Drill):
    inputs, draws = sized(make_case, n=(1, 5), d=(1, 3)), 20
    edges = {
        "a margin of exactly 1": AT_HINGE,
        "just inside the margin": (AT_HINGE[0], -1e-7, *AT_HINGE[2:]),
        "just beyond the margin": (AT_HINGE[0], 1e-7, *AT_HINGE[2:]),
        "every row is beyond the margin": (np.array([3.0]), 0.5, np.ones((2, 1)), np.ones(2), 0.1),
    }
    tolerance = 1e-6
    time = Budget(
        on=[many_rows, many_columns],
        sizes=(8, 128),
        variables=lambda w, b, X, *_: dict(zip("nd", X.shape)),
    )

    def allows(self, w, b, X, y, penalty):
        return is_dataset(X, y) and w.shape == X.shape[1:] and penalty >= 0


class TestSubgradient(TestObjective):
    def check(self, result, w, b, X, y, penalty):
        margins = y * (X @ w + b)
        # Rows with margin 1 may contribute either one-sided derivative.
        at_hinge = y * (margins == 1) / len(y)
        grad_w, grad_b = self.reference(w, b, X, y, penalty)
        if not is_close(result, (grad_w - X.T @ at_hinge, grad_b - at_hinge.sum()), 1e-6):
            expect_close(result, (grad_w, grad_b), tolerance=1e-6)


class TestFit(Drill):
    edges = {
        "a narrow margin": make_problem(
            [[-2.0], [-0.5], [0.5], [2.0]], [-1, -1, 1, 1], penalty=0.1
        ),
        "one label is rare": make_problem(
            [[0, 1], [1, 0], [-1, 0], [0, -1]], [1, -1, -1, -1], penalty=1.0
        ),
        "not linearly separable": make_problem(
            [[-3, 1], [-3, -3], [2, 0.5], [3, 2], [1, -3], [-2, 3], [2, -0.5]],
            [-1, -1, 1, 1, 1, 1, -1],
            penalty=0.3,
        ),
        "an ill-conditioned objective": make_ill_conditioned_problem(),
    }

    def allows(self, X, y, penalty):
        is_small = len(X) <= 50 and X.shape[1] <= 5 and abs(X).max() <= 3
        is_well_posed = len(set(y)) == 2 and np.allclose(X.mean(axis=0), 0) and 0.1 <= penalty <= 1
        return is_dataset(X, y) and is_small and is_well_posed

    def check(self, result, X, y, penalty):
        assert isinstance(result, tuple | list) and len(result) == 2, "return the pair (w, b)"
        w, b = as_array(result[0], X.shape[1:], "w"), as_array(result[1], (), "b")
        actual = objective(w, b, X, y, penalty)
        minimum = objective(*self.reference(X, y, penalty), X, y, penalty)
        assert actual <= minimum + 0.02, (
            f"the objective is {actual:.3f}, and {minimum:.3f} is attainable"
        )
