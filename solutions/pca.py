"""Principal component analysis: the directions in which data varies most.

X is a float array of n >= 2 rows and d columns. Do not rescale the columns.

Budget: for a fixed d, O(n) time and space.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def principal_components(X: Array, k: int) -> tuple[Array, Array]:
    """The first k components, as orthonormal rows, and the variance along each.

    Variances divide by n - 1, and the largest comes first. Any signs will do,
    and any choice among ties. Raise ValueError unless 1 <= k <= min(n, d).

    >>> components, variances = principal_components(np.diag([2., 0.]), 1)
    >>> abs(components).round(6), variances.round(6)
    (array([[1., 0.]]), array([2.]))
    """
    if not 1 <= k <= min(X.shape):
        raise ValueError("k must be between 1 and min(n, d)")
    # The full decomposition would build an n by n matrix.
    _, spreads, directions = np.linalg.svd(X - X.mean(axis=0), full_matrices=False)
    return directions[:k], spreads[:k] ** 2 / (len(X) - 1)


def reconstruct(X: Array, components: Array) -> Array:
    """X with each row moved to the nearest point of a subspace.

    The subspace passes through the mean row, along the orthonormal rows of
    `components`.
    """
    mean = X.mean(axis=0)
    return np.asarray(mean + (X - mean) @ components.T @ components)
