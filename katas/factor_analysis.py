"""Factor analysis (因子分析).

Each row x has d features, generated from k latent factors z:

    x = loadings @ z + ε,    z ~ N(0, I),    ε ~ N(0, diag(noise))

- z and ε are independent.
- X is a float array of shape (n, d), centered, with no all-zero column.
- n >= 2 and 1 <= k <= d <= 300; d may exceed n.
- `loadings` has shape (d, k), and `noise` holds d variances >= 0.001.
- The tolerance is 1e-6, relative or absolute.

Budget: O(n) time for a fixed d and k.

You may use numpy.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[Any]


def log_likelihood(X: Array, loadings: Array, noise: Array) -> float:
    """Return the log-likelihood, Σ ln p(x) over the rows of X.

    >>> X = np.array([[1., 2.], [-1., -2.]])
    >>> round(log_likelihood(X, np.array([[1.], [1.]]), np.ones(2)), 4)
    -6.7744
    """
    raise NotImplementedError


def em_step(X: Array, loadings: Array, noise: Array) -> tuple[Array, Array]:
    """Return the loadings and the noise after one EM iteration.

    E-step: compute the Gaussian posterior of z given each row. M-step: under
    those posteriors, choose the loadings that minimize the expected squared
    residual, `x - loadings @ z`. A feature's noise is then its expected
    squared residual with the new loadings, averaged over the n rows.

    >>> X = np.array([[1., 2.], [-1., -2.]])
    >>> em_step(X, np.array([[1.], [1.]]), np.ones(2))
    (array([[0.75],
           [1.5 ]]), array([0.25, 1.  ]))
    """
    raise NotImplementedError
