from random import Random

import numpy as np
from sklearn.metrics.cluster import contingency_matrix
from sklearn.mixture import GaussianMixture

from solutions.gaussian_mixture import e_step, fit, m_step
from solutions.kmeans import kmeans

from ..drills.test_gaussian_mixture import make_mouse_dataset


def test_agrees_with_scikit_learn():
    X = np.random.default_rng(0).normal(size=(60, 3))
    start = np.ones(2) / 2, X[:2], np.array([np.eye(3)] * 2)
    theirs = GaussianMixture(
        2, reg_covar=0, weights_init=start[0], means_init=start[1], precisions_init=start[2]
    ).fit(X)
    mixture = fit(X, start, theirs.n_iter_)
    for got, expected in zip(mixture, (theirs.weights_, theirs.means_, theirs.covariances_)):
        assert np.allclose(got, expected)
    posteriors, likelihood = e_step(X, mixture)
    assert np.allclose(posteriors, theirs.predict_proba(X))
    assert np.isclose(likelihood, theirs.score(X) * len(X))


def compute_purity(clusters, discs):
    """The fraction of points that lie in their cluster's most frequent disc."""
    return contingency_matrix(clusters, discs).max(axis=1).sum() / len(discs)


def test_outperforms_kmeans_on_the_mouse_dataset():
    X, discs = make_mouse_dataset()
    _, clusters = kmeans(X.tolist(), 3, Random(0), restarts=20)
    assert compute_purity(clusters, discs) < 0.85
    mixture = fit(X, m_step(X, np.eye(3)[clusters]), 100)  # starts where k-means stopped
    assert compute_purity(e_step(X, mixture)[0].argmax(axis=1), discs) > 0.98
