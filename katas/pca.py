"""Principal component analysis (主成分分析).

The first principal component is the direction of maximum variance of the rows
of X. Each next one maximizes the variance among the directions orthogonal to
all earlier ones.

- X is a float array of shape (n, d), with n >= 2.
- Do not modify X or standardize its features.

The tolerance is 1e-6, relative or absolute, even for data with a small
variance and a mean of 10⁶.

You may use numpy.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[Any]


def principal_components(X: Array, k: int) -> tuple[Array, Array]:
    """Return the top k components, as rows, and their explained variances.

    1 <= k <= min(n, d). The rows are orthonormal, even where variances are
    equal or 0, and may have any sign. Variances divide by n - 1.

    Budget: O(n) time, for a fixed d.

    >>> X = np.array([[0., 0.], [3., 4.], [6., 8.]])
    >>> components, variances = principal_components(X, 1)
    >>> abs(components).round(6), variances.round(6)
    (array([[0.6, 0.8]]), array([25.]))
    """
    raise NotImplementedError


def reconstruct(X: Array, components: Array) -> Array:
    """Return the orthogonal projection of each row onto an affine subspace.

    The subspace passes through the mean of X, and is spanned by the rows of
    `components`, which are any 1 to d orthonormal vectors.

    Budget: O(n·d² + d³) time.

    >>> reconstruct(np.array([[1., 2.], [5., 6.]]), np.array([[1., 0.]]))
    array([[1., 4.],
           [5., 4.]])
    """
    raise NotImplementedError
