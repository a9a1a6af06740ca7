"""Layer normalization, forward and backward (层归一化).

- x is a non-empty float array of shape (..., d), with at least two axes.
- `gain` (γ) and `bias` (β) have shape (d,), and `eps` > 0.
- Tolerance: 1e-6, relative or absolute, even for a row with a small
  variance and a mean of 1e6.

Budget: O(n·d) time for n rows of d features.

You may use numpy.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[Any]


def layer_norm(x: Array, gain: Array, bias: Array, eps: float = 1e-5) -> Array:
    """Return gain * (x - mean) / sqrt(variance + eps) + bias.

    The mean and the biased variance (divided by d) are over the last axis.

    >>> x = np.array([[1., 2., 6.], [4., 4., 4.]])
    >>> layer_norm(x, np.ones(3), np.zeros(3)).round(3)
    array([[-0.926, -0.463,  1.389],
           [ 0.   ,  0.   ,  0.   ]])
    """
    raise NotImplementedError


def layer_norm_backward(
    d_out: Array, x: Array, gain: Array, eps: float = 1e-5
) -> tuple[Array, Array, Array]:
    """Return the gradients of the loss with respect to x, gain and bias.

    `d_out` is the upstream gradient, with respect to the output of
    `layer_norm`. Each gradient has the shape of its array.

    >>> d_out, x = np.array([[1., 0., 0.]]), np.array([[1., 2., 6.]])
    >>> d_x, d_gain, d_bias = layer_norm_backward(d_out, x, np.ones(3))
    >>> d_x.round(3), d_bias
    (array([[ 0.176, -0.22 ,  0.044]]), array([1., 0., 0.]))
    """
    raise NotImplementedError
