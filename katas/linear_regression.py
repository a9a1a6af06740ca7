"""Linear regression (线性回归).

The model is y_hat = theta[0] + X @ theta[1:], and the loss is half the mean
squared error, mean((y_hat - y)²) / 2.

- X is a float array of shape (n, d), and y of shape (n,).
- Do not modify the arguments.

Return theta with shape (d + 1,), to within 1e-6, relative or absolute.

You may use numpy. Off limits: `numpy.linalg.lstsq`, `numpy.polyfit`.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[Any]


def normal_equations(X: Array, y: Array) -> Array:
    """Return the theta that minimizes the loss, in closed form.

    The minimizer is unique, and the problem is well conditioned.

    Budget: O(n·d²) time.

    >>> X, y = np.array([[0.], [1.], [2.]]), np.array([1., 3., 2.])
    >>> normal_equations(X, y).round(6)
    array([1.5, 0.5])
    """
    raise NotImplementedError


def gradient_descent(X: Array, y: Array, rate: float, steps: int) -> Array:
    """Return theta after `steps` >= 0 steps of batch gradient descent.

    Start from zeros, and update `theta -= rate * grad`, where `rate` is the
    learning rate. Do not stop early, and do not scale the features.

    Budget: O(n·d² + steps·n·d) time.

    >>> X, y = np.array([[0.], [1.]]), np.array([1., 3.])
    >>> gradient_descent(X, y, rate=0.5, steps=1)
    array([1.  , 0.75])
    """
    raise NotImplementedError
