"""Independent component analysis (独立成分分析).

- X is a float array of shape (n, d), with 1 <= d <= 4 and d < n.
- Its covariance matrix is invertible; its mean and scale are arbitrary.

Budget: O(n) time for `whiten`, for a fixed d.

You may use numpy.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[Any]


def whiten(X: Array) -> Array:
    """Return the whitened data (X - mean) @ M, whose covariance is I.

    Any d by d matrix M that achieves this, to within 1e-6, is accepted. The
    covariance divides by n.

    >>> Z = whiten(np.array([[0., 1.], [2., 2.], [4., 9.]]))
    >>> abs(Z.T @ Z / 3).round(6)
    array([[1., 0.],
           [0., 1.]])
    """
    raise NotImplementedError


def unmix(X: Array, rng: np.random.Generator) -> Array:
    """Return the independent sources of X, as columns: shape (n, d).

    X = S @ A + offset, for an unknown invertible mixing matrix A and a
    constant row. The columns of S are independent sources, and n >= 1,000.
    Like speech, each source is strongly super-Gaussian (heavy-tailed).

    Any method, order, sign, scale and mean is accepted: each source must have
    an absolute correlation of at least 0.95 with one of your columns. Use
    `rng` for any random initialization.

    >>> S = np.random.default_rng(1).laplace(size=(1000, 2))
    >>> found = unmix(S @ [[2., 1.], [1., 2.]], np.random.default_rng(0))
    >>> abs(np.corrcoef(S.T, found.T)[:2, 2:]).max(axis=1) > 0.95
    array([ True,  True])
    """
    raise NotImplementedError
