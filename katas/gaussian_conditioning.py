"""Marginals and conditionals of a multivariate normal (多元高斯分布).

A d-dimensional Gaussian is given by `mean`, of shape (d,), and a positive
definite covariance matrix `cov`, of shape (d, d). Each function returns such
a pair, with a relative or absolute error of at most 1e-6.

Budget: O(n) time for `estimate_mean`, for n rows and a fixed d.

You may use numpy.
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
    raise NotImplementedError


def conditional(mean: Array, cov: Array, known: list[int], values: Array) -> tuple[Array, Array]:
    """Return the distribution of the other variables, in order of index.

    Variable known[i] is observed to equal values[i]. `known` contains 1 to
    d - 1 distinct indices, in any order.

    >>> cov = np.array([[4., 2.], [2., 5.]])
    >>> conditional(np.array([1., 2.]), cov, [0], np.array([3.]))
    (array([3.]), array([[4.]]))
    """
    raise NotImplementedError


def estimate_mean(mean: Array, cov: Array, noise: Array, rows: Array) -> tuple[Array, Array]:
    """Return the posterior of an unknown mean μ, with prior N(mean, cov).

    `rows` has shape (n, d), with n >= 1. Each row is an independent sample
    from N(μ, noise), where `noise` is positive definite.

    >>> rows = np.array([[3.], [5.], [4.]])
    >>> estimate_mean(np.zeros(1), np.eye(1), np.eye(1), rows)
    (array([3.]), array([[0.25]]))
    """
    raise NotImplementedError
