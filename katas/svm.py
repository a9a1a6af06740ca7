"""A linear soft-margin support vector machine (支持向量机).

A row x has the margin y·(x @ w + b), and the hinge loss max(0, 1 - margin).
`penalty` is the L2 regularization strength.

- X is a float array of shape (n, d), with n >= 1 and d >= 1.
- y has shape (n,), and each label is -1.0 or 1.0.
- The weights w have shape (d,), and the bias b is a float.

Budget: O(n·d) time for `objective` and for `subgradient`.

You may use numpy.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[Any]


def objective(w: Array, b: float, X: Array, y: Array, penalty: float) -> float:
    """Return mean(hinge loss) + penalty·‖w‖² / 2, to within 1e-6.

    >>> X, y = np.array([[3.], [0.5]]), np.array([1., -1.])
    >>> objective(np.array([1.]), 0.0, X, y, penalty=0.5)
    1.0
    """
    raise NotImplementedError


def subgradient(w: Array, b: float, X: Array, y: Array, penalty: float) -> tuple[Array, float]:
    """Return a subgradient (grad_w, grad_b) of `objective`, to within 1e-6.

    Where margins are exactly 1, use either one-sided derivative of the hinge.

    >>> X, y = np.array([[3.], [0.5]]), np.array([1., -1.])
    >>> subgradient(np.array([1.]), 0.0, X, y, penalty=0.5)
    (array([0.75]), 0.5)
    """
    raise NotImplementedError


def fit(X: Array, y: Array, penalty: float) -> tuple[Array, float]:
    """Return (w, b) whose objective is within 0.02 of the minimum.

    Use any optimizer.

    - n <= 50, d <= 5 and 0.1 <= penalty <= 1. Both labels occur.
    - Each feature has mean 0, and values from -3 to 3.

    >>> w, b = fit(np.array([[-1.], [1.]]), np.array([-1., 1.]), penalty=0.5)
    >>> bool(0.9 < w[0] < 1.1)
    True
    """
    raise NotImplementedError
