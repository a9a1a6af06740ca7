import numpy as np
from sklearn.linear_model import LogisticRegression

from solutions import logistic_regression


def test_agrees_with_scikit_learn():
    X = np.random.default_rng(0).normal(size=(60, 3))
    y = (X[:, 0] + np.sin(9 * X[:, 1]) > 0).astype(float)
    model = LogisticRegression(alpha=1e-12, fit_intercept=False, tol=1e-9).fit(X, y)
    assert np.allclose(logistic_regression.fit(X, y, 1, 2000), model.coef_[0], atol=1e-4)


def test_the_gradient_matches_finite_differences():
    rng = np.random.default_rng(0)
    theta, X, y = rng.normal(size=4), rng.normal(size=(60, 4)), rng.integers(2, size=60) * 1.0
    loss, deltas = logistic_regression.loss, 1e-5 * np.eye(4)
    estimate = [(loss(theta + e, X, y) - loss(theta - e, X, y)) / 2e-5 for e in deltas]
    assert np.allclose(logistic_regression.gradient(theta, X, y), estimate, atol=1e-8)
