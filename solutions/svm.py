"""A linear support vector machine with a soft margin (支持向量机).

X is a float array of n >= 1 rows and d >= 1 columns, and y is a flat array of
n labels, each -1.0 or 1.0. w is a flat array of d weights, and b is a float.
A row x has the margin y·(x @ w + b), and the hinge loss max(0, 1 - margin).

Budget: O(n·d) time for `objective` and for `subgradient`.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def objective(w: Array, b: float, X: Array, y: Array, penalty: float) -> float:
    """Return the mean hinge loss plus penalty·|w|² / 2, to within 1e-6.

    >>> X, y = np.array([[3.], [0.5]]), np.array([1., -1.])
    >>> objective(np.array([1.]), 0.0, X, y, penalty=0.5)
    1.0
    """
    losses = np.maximum(0, 1 - y * (X @ w + b))
    return float(losses.mean() + penalty * (w @ w) / 2)


def subgradient(w: Array, b: float, X: Array, y: Array, penalty: float) -> tuple[Array, float]:
    """Return the slopes of `objective` in w and in b, to within 1e-6.

    Where margins are exactly 1, the hinge's slope on either side will do.

    >>> X, y = np.array([[3.], [0.5]]), np.array([1., -1.])
    >>> subgradient(np.array([1.]), 0.0, X, y, penalty=0.5)
    (array([0.75]), 0.5)
    """
    pulls = y * (y * (X @ w + b) < 1)  # a row beyond the margin does not pull
    return penalty * w - X.T @ pulls / len(y), float(-pulls.mean())


def fit(X: Array, y: Array, penalty: float) -> tuple[Array, float]:
    """Return a w and b whose objective is within 0.02 of the least possible.

    Any method will do. X has at most 50 rows and 5 columns. Each column has
    mean 0, and numbers from -3 to 3. Both labels occur, and `penalty` is from
    0.1 to 1.

    >>> w, b = fit(np.array([[-1.], [1.]]), np.array([-1., 1.]), penalty=0.5)
    >>> bool(0.9 < w[0] < 1.1)
    True
    """
    w, b = np.zeros(X.shape[1]), 0.0
    for step in range(1, 1001):
        slope_w, slope_b = subgradient(w, b, X, y, penalty)
        # The slope does not fade near a corner, so the rate must.
        rate = 1 / (penalty * step + 10)
        w, b = w - rate * slope_w, b - rate * slope_b
    return w, b
