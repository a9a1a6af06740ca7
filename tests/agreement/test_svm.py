import numpy as np
import pytest
from scipy.optimize import approx_fprime
from sklearn.metrics import hinge_loss
from sklearn.svm import SVC

from solutions import svm


@pytest.mark.parametrize("seed", range(30))
def test_reaches_the_objective_of_scikit_learn(seed):
    rng = np.random.default_rng(seed)
    n, d, penalty = rng.integers(2, 51), rng.integers(1, 6), rng.choice([0.1, 0.3, 1])
    X = rng.uniform(0, 3, (n, d))
    X -= X.mean(axis=0)
    scores = X @ rng.normal(size=d) + rng.normal(size=n) / 3
    y = np.where(scores > np.quantile(scores, rng.uniform(0.1, 0.9)), 1.0, -1.0)
    model = SVC(kernel="linear", C=1 / (penalty * n), tol=1e-8).fit(X, y)
    [w], [b] = model.coef_, model.intercept_
    least = hinge_loss(y, model.decision_function(X)) + penalty * (w @ w) / 2
    assert np.isclose(svm.objective(w, b, X, y, penalty), least)
    assert svm.objective(*svm.fit(X, y, penalty), X, y, penalty) < least + 0.02


def test_the_subgradient_agrees_with_finite_differences():
    rng = np.random.default_rng(0)
    at, X, y = rng.normal(size=4), rng.normal(size=(9, 3)), rng.choice([-1.0, 1.0], 9)
    slopes = approx_fprime(at, lambda wb: svm.objective(wb[:3], wb[3], X, y, 0.3))
    assert np.allclose(np.append(*svm.subgradient(at[:3], at[3], X, y, 0.3)), slopes, atol=1e-6)
