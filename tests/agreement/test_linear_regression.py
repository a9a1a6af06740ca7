import numpy as np
from sklearn.linear_model import LinearRegression

from solutions import linear_regression


def test_agrees_with_scikit_learn():
    X = np.random.default_rng(0).normal(size=(60, 3))
    y = np.exp(X[:, 0])
    model = LinearRegression().fit(X, y)
    assert np.allclose(linear_regression.normal_equations(X, y), [model.intercept_, *model.coef_])


def test_gradient_descent_matches_its_closed_form():
    X = np.random.default_rng(0).normal(size=(60, 3))
    y, A = np.exp(X[:, 0]), np.c_[np.ones(60), X]
    best, shrink = np.linalg.lstsq(A, y)[0], np.eye(4) - 0.1 * A.T @ A / 60
    for steps in 0, 1, 7, 200:
        expected = best - np.linalg.matrix_power(shrink, steps) @ best
        assert np.allclose(linear_regression.gradient_descent(X, y, 0.1, steps), expected)
