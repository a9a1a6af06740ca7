"""Fit y = theta[0] + X @ theta[1:] by least squares, in two ways.

X is a float array of n >= 1 rows and d columns, and y holds n floats. theta is
an array of d + 1 floats, the intercept first.

Budget: for a fixed d, O(n) time for the normal equations and for each step.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def normal_equations(X: Array, y: Array) -> Array:
    """The theta of least squared error, which you may assume is unique.

    >>> normal_equations(np.array([[0.], [1.]]), np.array([1., 3.])).round(6)
    array([1., 2.])
    """
    A = _with_ones(X)
    return np.linalg.solve(A.T @ A, A.T @ y)  # the residual is orthogonal to every column


def gradient_descent(X: Array, y: Array, rate: float, steps: int) -> Array:
    """From zeros, `steps` times subtract `rate` times the loss's gradient.

    The loss is half the mean squared error over all rows.

    >>> gradient_descent(np.array([[0.], [1.]]), np.array([1., 3.]), 0.5, 1)
    array([1.  , 0.75])
    """
    A = _with_ones(X)
    theta = np.zeros(A.shape[1])
    for _ in range(steps):
        theta -= rate * A.T @ (A @ theta - y) / len(y)
    return theta


def _with_ones(X: Array) -> Array:
    return np.column_stack([np.ones(len(X)), X])
