"""Spectral clustering (谱聚类).

- `points` is a float array of shape (n, d), with 2 <= n <= 200.
- The kernel bandwidth `sigma` is positive.
- The tolerance for matrices is 1e-6.

Budget: O(n³) time for n points.

You may use numpy.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[Any]


def similarity(points: Array, sigma: float) -> Array:
    """Return the n by n affinity matrix of the Gaussian (RBF) kernel.

    W[i, j] = exp(-‖xᵢ - xⱼ‖² / (2·sigma²)), except that the diagonal is 0.

    >>> similarity(np.array([[0., 0., 0.], [3., 4., 0.]]), sigma=5.0).round(3)
    array([[0.   , 0.607],
           [0.607, 0.   ]])
    """
    raise NotImplementedError


def laplacian(weights: Array) -> Array:
    """Return the normalized Laplacian, I - D^(-1/2) @ weights @ D^(-1/2).

    `weights` is symmetric and non-negative, with a zero diagonal. D is the
    diagonal matrix of degrees (row sums), which are positive but may be tiny.

    >>> laplacian(np.array([[0., 9., 16.], [9., 0., 0.], [16., 0., 0.]]))
    array([[ 1. , -0.6, -0.8],
           [-0.6,  1. ,  0. ],
           [-0.8,  0. ,  1. ]])
    """
    raise NotImplementedError


def cluster(points: Array, k: int, sigma: float, rng: np.random.Generator) -> Array:
    """Return each point's label, 0 to k - 1, from the Laplacian's spectrum.

    Label the clusters in any order. Use `rng` for any random initialization;
    the result must not depend on a lucky seed.

    - There are k >= 2 clusters of any shape, each of two or more points.
    - Each cluster is connected by edges of length at most sigma.
    - Different clusters are at least 5·sigma apart, but a thin bridge of
      points may join two dense ones. Its points may take either label.

    >>> points = np.array([[0.], [7.], [1.], [8.], [1.5]])
    >>> labels = cluster(points, 2, 1.0, np.random.default_rng(0))
    >>> labels == labels[0]
    array([ True, False,  True, False,  True])
    """
    raise NotImplementedError
