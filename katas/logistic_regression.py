"""Logistic regression (逻辑回归).

A row x has the logit z = x @ theta, and P(y = 1 | x) = 1 / (1 + exp(-z)). Use
no intercept and no regularization.

- X is a float array of shape (n, d), and y holds n labels, each 0.0 or 1.0.
- Features and logits are at most 10⁶ in absolute value.
- The tolerance is 1e-6, relative or absolute. Do not modify the arguments.

Budget: O(n·d) time for `loss` and for `gradient`.

You may use numpy.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[Any]


def loss(theta: Array, X: Array, y: Array) -> float:
    """Return the binary cross-entropy: the mean of -ln P(true label).

    A probability of 0.5 costs ln 2, and a confident error about |z|:

    >>> round(loss(np.array([0.]), np.array([[2.]]), np.array([1.])), 6)
    0.693147
    >>> loss(np.array([1000.]), np.array([[1.]]), np.array([0.]))
    1000.0
    """
    raise NotImplementedError


def gradient(theta: Array, X: Array, y: Array) -> Array:
    """Return the gradient of `loss` with respect to theta, shape (d,).

    >>> gradient(np.array([0.]), np.array([[2.]]), np.array([1.]))
    array([-1.])
    """
    raise NotImplementedError


def fit(X: Array, y: Array, rate: float, steps: int) -> Array:
    """Return theta after `steps` >= 0 steps of batch gradient descent.

    Start from zeros, and update `theta -= rate * grad`, where `rate` is the
    learning rate. Do not stop early.

    Budget: O(steps·n·d) time.

    >>> fit(np.array([[2.]]), np.array([1.]), rate=0.5, steps=2).round(6)
    array([0.768941])
    """
    raise NotImplementedError
