"""Marginals and conditionals of a multivariate normal (多元高斯分布).

A d-dimensional Gaussian is given by `mean`, of shape (d,), and a positive
definite covariance matrix `cov`, of shape (d, d). Each function returns such
a pair, with a relative or absolute error of at most 1e-6.

Budget: O(n) time for `estimate_mean`, for n rows and a fixed d.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[Any]


def marginal(mean: Array, cov: Array, keep: list[int]) -> tuple[Array, Array]:
    """Return the distribution of the variables `keep`, in the order given.

    `keep` contains one or more distinct indices.

    >>> marginal(np.array([1., 2.]), np.array([[4., 2.], [2., 5.]]), [1])
    (array([2.]), array([[5.]]))
    """
    return mean[keep], cov[np.ix_(keep, keep)]


def conditional(mean: Array, cov: Array, known: list[int], values: Array) -> tuple[Array, Array]:
    """Return the distribution of the other variables, in order of index.

    Variable known[i] is observed to equal values[i]. `known` contains 1 to
    d - 1 distinct indices, in any order.

    >>> cov = np.array([[4., 2.], [2., 5.]])
    >>> conditional(np.array([1., 2.]), cov, [0], np.array([3.]))
    (array([3.]), array([[4.]]))
    """
    rest = [i for i in range(len(mean)) if i not in known]
    known_mean, known_cov = marginal(mean, cov, known)
    rest_mean, rest_cov = marginal(mean, cov, rest)
    cross = cov[np.ix_(known, rest)]
    gain = np.linalg.solve(known_cov, cross).T  # the regression coefficients, Σab·Σbb⁻¹
    return rest_mean + gain @ (values - known_mean), rest_cov - gain @ cross


def estimate_mean(mean: Array, cov: Array, noise: Array, rows: Array) -> tuple[Array, Array]:
    """Return the posterior of an unknown mean μ, with prior N(mean, cov).

    `rows` has shape (n, d), with n >= 1. Each row is an independent sample
    from N(μ, noise), where `noise` is positive definite.

    >>> rows = np.array([[3.], [5.], [4.]])
    >>> estimate_mean(np.zeros(1), np.eye(1), np.eye(1), rows)
    (array([3.]), array([[0.25]]))
    """
    for row in rows:  # the posterior after one row is the prior for the next
        gain = np.linalg.solve(cov + noise, cov).T
        mean = mean + gain @ (row - mean)
        cov = gain @ noise  # equals cov - gain @ cov, without catastrophic cancellation
    return mean, cov
