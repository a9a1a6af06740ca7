"""Fit a mixture of k Gaussians by expectation-maximisation (EM).

X is a float array of n rows and d columns. A mixture is a tuple of arrays:
(weights, means, covariances), shaped (k,), (k, d) and (k, d, d). Assume that
weights stay positive and covariances invertible: add no regularisation.

Budget: for fixed k and d, O(n) time for each step.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Mixture = tuple[Array, Array, Array]


def e_step(X: Array, mixture: Mixture) -> tuple[Array, float]:
    """The (n, k) posteriors of the components, and X's total log-likelihood.

    Use natural logarithms. Stay accurate for rows thousands of standard
    deviations from every mean.

    >>> normal = np.ones(1), np.zeros((1, 1)), np.ones((1, 1, 1))
    >>> posteriors, likelihood = e_step(np.array([[100.]]), normal)
    >>> posteriors, round(likelihood, 3)
    (array([[1.]]), -5000.919)
    """
    joint = np.array([np.log(w) + _log_density(X, mean, cov) for w, mean, cov in zip(*mixture)])
    evidence = np.logaddexp.reduce(joint)  # the densities themselves would underflow
    return np.exp(joint - evidence).T, float(evidence.sum())


def m_step(X: Array, posteriors: Array) -> Mixture:
    """The likeliest mixture, if row i belongs to j by posteriors[i, j]."""
    sizes = posteriors.sum(axis=0)
    shares = (posteriors / sizes).T
    means = shares @ X
    covariances = [share * (X - mean).T @ (X - mean) for share, mean in zip(shares, means)]
    return sizes / len(X), means, np.array(covariances)


def fit(X: Array, start: Mixture, steps: int) -> Mixture:
    """The mixture after `steps` rounds, each an E step and then an M step."""
    mixture = start
    for _ in range(steps):
        mixture = m_step(X, e_step(X, mixture)[0])
    return mixture


def _log_density(X: Array, mean: Array, covariance: Array) -> Any:
    offsets = (X - mean).T
    distances = (offsets * np.linalg.solve(covariance, offsets)).sum(axis=0)
    return -(distances + np.linalg.slogdet(2 * np.pi * covariance)[1]) / 2
