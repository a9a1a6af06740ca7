import numpy as np
from sklearn.decomposition import FactorAnalysis

from solutions.factor_analysis import em_step, log_likelihood


def test_em_converges_to_the_likelihood_of_scikit_learn():
    rng = np.random.default_rng(0)
    X = rng.normal(size=(200, 2)) @ rng.normal(size=(2, 7)) + rng.normal(size=(200, 7))
    X -= X.mean(axis=0)
    model = FactorAnalysis(2, tol=1e-8, svd_method="lapack").fit(X)
    best = model.score_samples(X).sum()
    assert np.isclose(log_likelihood(X, model.components_.T, model.noise_variance_), best)

    fit, climb = (rng.normal(size=(7, 2)), np.ones(7)), []
    for _ in range(500):
        fit = em_step(X, *fit)
        climb.append(log_likelihood(X, *fit))
    assert np.diff(climb).min() > -1e-9
    assert np.isclose(climb[-1], best)
