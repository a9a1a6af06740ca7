"""Batch normalization, forward and backward (批归一化).

x has shape (batch, channels, ...), with any number of spatial axes. Each
channel has its own statistics, over the batch and all the spatial axes.
`gain`, `bias` and the running statistics have shape (channels,).

Constraints: no axis is empty, eps > 0, and 0 ≤ momentum ≤ 1. In training, a
channel has at least two values. The tolerance is 1e-6, relative or absolute,
even for a channel with a small variance and a mean of 1e6.

Budget: O(n) time, where x has n elements.

You may use numpy.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[Any]


def batch_norm(
    x: Array,
    gain: Array,
    bias: Array,
    running_mean: Array,
    running_var: Array,
    training: bool,
    momentum: float = 0.1,
    eps: float = 1e-5,
) -> tuple[Array, Array, Array]:
    """Return the output, the new running mean and the new running variance.

    The output is gain * (x - mean) / sqrt(variance + eps) + bias.

    - In training, normalize with the batch's mean and biased variance
      (divided by the count). A running statistic becomes
      (1 - momentum)·old + momentum·new, where `new` is the batch's mean, or
      its unbiased variance (divided by the count - 1).
    - In evaluation, normalize with the running statistics, and return them
      unchanged.

    Do not modify the arguments.

    >>> x, ones, zeros = np.array([[1.], [5.]]), np.ones(1), np.zeros(1)
    >>> out, mean, var = batch_norm(x, ones, zeros, zeros, ones, True)
    >>> out.round(3).tolist(), mean.round(3).tolist(), var.round(3).tolist()
    ([[-1.0], [1.0]], [0.3], [1.7])
    """
    raise NotImplementedError


def batch_norm_backward(
    d_out: Array, x: Array, gain: Array, eps: float = 1e-5
) -> tuple[Array, Array, Array]:
    """Return the gradients of the loss with respect to x, gain and bias.

    `d_out` is the gradient with respect to the output of `batch_norm` in
    training. Each gradient has the shape of its array.

    >>> d_out, x = np.array([[1.], [0.], [0.]]), np.array([[1.], [2.], [6.]])
    >>> d_x, d_gain, d_bias = batch_norm_backward(d_out, x, np.ones(1))
    >>> d_x.round(3).tolist(), d_gain.round(3).tolist(), d_bias.tolist()
    ([[0.176], [-0.22], [0.044]], [-0.926], [1.0])
    """
    raise NotImplementedError
