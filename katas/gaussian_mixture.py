"""A Gaussian mixture model (GMM), fitted by EM (高斯混合模型).

X is a float array of shape (n, d). A mixture is (weights, means,
covariances), of shapes (k,), (k, d) and (k, d, d). A component's density is

    N(x | μ, Σ) = exp(-(x - μ)ᵀ Σ⁻¹ (x - μ) / 2) / sqrt((2π)ᵈ · det Σ)

- Weights stay positive and covariances invertible: do not regularize them.
- The tolerance is 1e-7, relative or absolute, even for rows far from the
  origin or from every mean.
- Do not modify the arguments.

Budget: O(n) time per step, with k and d fixed.

You may use numpy.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[Any]
type Mixture = tuple[Array, Array, Array]


def e_step(X: Array, mixture: Mixture) -> tuple[Array, float]:
    """Return the posteriors, shape (n, k), and the total log-likelihood.

    posteriors[i, j] = P(component j | row i), also called a responsibility.

    >>> pair = np.array([.5, .5]), np.array([[0.], [2.]]), np.ones((2, 1, 1))
    >>> posteriors, likelihood = e_step(np.array([[0.], [1.]]), pair)
    >>> posteriors.round(2).tolist(), round(likelihood, 3)
    ([[0.88, 0.12], [0.5, 0.5]], -2.904)
    >>> round(e_step(np.array([[100.]]), pair)[1], 3)
    -4803.612
    """
    raise NotImplementedError


def m_step(X: Array, posteriors: Array) -> Mixture:
    """Return the maximum-likelihood mixture, given the posteriors.

    The covariances are full matrices, with no bias correction.

    >>> posteriors = np.array([[1., 0.], [.5, .5], [0., 1.]])
    >>> mixture = m_step(np.array([[0.], [3.], [9.]]), posteriors)
    >>> [part.round(3).tolist() for part in mixture]
    [[0.5, 0.5], [[1.0], [7.0]], [[[2.0]], [[8.0]]]]
    """
    raise NotImplementedError


def fit(X: Array, start: Mixture, steps: int) -> Mixture:
    """Return the mixture after exactly `steps` (0 to 100) EM iterations.

    >>> X = np.array([[0.], [2.], [20.], [26.]])
    >>> start = np.array([.5, .5]), np.array([[0.], [20.]]), np.ones((2, 1, 1))
    >>> [part.round(3).tolist() for part in fit(X, start, steps=3)]
    [[0.5, 0.5], [[1.0], [23.0]], [[[1.0]], [[9.0]]]]
    """
    raise NotImplementedError
