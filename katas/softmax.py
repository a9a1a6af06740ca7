"""Softmax and cross-entropy (softmax 与交叉熵).

- `logits` is a non-empty float array, with values in [-10,000, 10,000].
- Tolerance: 1e-6, relative or absolute.

Budget: O(n) time for a batch of n rows and a fixed number of classes.

You may use numpy.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[Any]


def softmax(logits: Array, axis: int = -1) -> Array:
    """Return the probabilities exp(logits) / Σ exp(logits), along `axis`.

    `logits` has one or more axes, and the result has the same shape.

    >>> softmax(np.array([[0., 1., 1.], [5., 5., 5.]])).round(3)
    array([[0.155, 0.422, 0.422],
           [0.333, 0.333, 0.333]])
    """
    raise NotImplementedError


def cross_entropy(logits: Array, labels: Array) -> float:
    """Return the loss -ln(softmax(logits)[i, labels[i]]), averaged over i.

    `logits` has shape (n, c). `labels` has shape (n,), with class indices
    in [0, c).

    >>> round(cross_entropy(np.array([[0., 1., 1.]]), np.array([2])), 3)
    0.862
    """
    raise NotImplementedError


def cross_entropy_gradient(logits: Array, labels: Array) -> Array:
    """Return the gradient of `cross_entropy` with respect to `logits`.

    >>> logits = np.array([[0., 1., 1.]])
    >>> cross_entropy_gradient(logits, np.array([2])).round(3)
    array([[ 0.155,  0.422, -0.578]])
    """
    raise NotImplementedError
