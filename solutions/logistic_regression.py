"""Logistic regression (逻辑回归).

A row x has the score s = x @ theta, and the chance 1 / (1 + exp(-s)) of
having label 1. X is an n by d array of floats, and y holds n labels, each 0.0
or 1.0. Add no intercept and no penalty, and leave the arguments unchanged. Be
right to within 1e-6, relative or absolute, for entries and scores of up to a
million in size.

Budget: O(n·d) time for `loss` and for `gradient`.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def loss(theta: Array, X: Array, y: Array) -> float:
    """Return the mean, over the rows, of -ln(chance given to the true label).

    An even chance costs ln 2, and a confident mistake costs its whole score:

    >>> round(loss(np.array([0.]), np.array([[2.]]), np.array([1.])), 6)
    0.693147
    >>> loss(np.array([1000.]), np.array([[1.]]), np.array([0.]))
    1000.0
    """
    scores = X @ theta
    # logaddexp(0, s) is ln(1 + exp(s)), found without the exp(s) that could overflow.
    return float(np.mean(np.logaddexp(0, scores) - y * scores))


def gradient(theta: Array, X: Array, y: Array) -> Array:
    """Return the gradient of `loss` in theta, as a flat array of d floats.

    >>> gradient(np.array([0.]), np.array([[2.]]), np.array([1.]))
    array([-1.])
    """
    scores = X @ theta
    chances = np.exp(-np.logaddexp(0, -scores))  # 1 / (1 + exp(-s)), again with no overflow
    return np.asarray(X.T @ (chances - y) / len(y))


def fit(X: Array, y: Array, rate: float, steps: int) -> Array:
    """Return theta after `steps` >= 0 steps of gradient descent from zeros.

    A step subtracts `rate` times the gradient. Take every one, however small.

    Budget: O(steps·n·d) time.

    >>> fit(np.array([[2.]]), np.array([1.]), rate=0.5, steps=2).round(6)
    array([0.768941])
    """
    theta = np.zeros(X.shape[1])
    for _ in range(steps):
        theta -= rate * gradient(theta, X, y)
    return theta
