"""Inverted dropout, forward and backward (随机失活).

Constraints: x is a non-empty float array with at least one axis, and
0 ≤ p ≤ 1. The tolerance is 1e-6, relative or absolute.

Budget: O(n) time for n elements.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[Any]


def dropout(
    x: Array, p: float, rng: np.random.Generator, training: bool = True
) -> tuple[Array, Array]:
    """Return the output, and a boolean mask that is True where x was kept.

    Both have the shape of x. In training, set each element to 0 with
    probability p, independently, with all randomness from `rng`. Scale the
    kept elements by one constant, so that the expected output equals x. If
    p = 1, the output is all zeros.

    In evaluation, the output equals x, and the mask is all True.

    >>> out, mask = dropout(np.array([3., 0.]), 0.0, np.random.default_rng(0))
    >>> out.tolist(), mask.tolist()
    ([3.0, 0.0], [True, True])
    """
    if not training:
        return x, np.ones(x.shape, dtype=bool)
    mask = rng.random(x.shape) >= p
    return x * mask * _compute_scale(p), mask


def dropout_backward(d_out: Array, mask: Array, p: float) -> Array:
    """Return the gradient of the loss with respect to x.

    `d_out` is the gradient with respect to the output of a call of `dropout`
    in training, and `mask` is the mask that the call returned.

    >>> dropout_backward(np.array([3., 5.]), np.array([True, False]), 0.75).tolist()
    [12.0, 0.0]
    """
    return np.asarray(d_out * mask * _compute_scale(p))


def _compute_scale(p: float) -> float:
    return 1 / (1 - p) if p < 1 else 0.0
