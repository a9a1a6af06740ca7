"""Symmetric int8 quantization (对称量化).

- A matrix is quantized as (q, scale), and represents q·scale.
- q is an int8 matrix with values in [-127, 127].
- `scale` holds positive floats. Its shape is (1, 1) per tensor, or (rows, 1)
  per channel: a channel is a row.
- Matrices are not empty. Tolerance: 1e-6, relative.

Budget: O(n) time to quantize n elements.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[Any]


def quantize(x: Array, per_channel: bool = False) -> tuple[Array, Array]:
    """Return (q, scale) for the float matrix x.

    A scale maps the largest magnitude that it covers to 127. If that is 0, the
    scale is 1. Round to the nearest integer, and a tie in either direction.

    >>> q, scale = quantize(np.array([[-254., 7.5, 100.]]))
    >>> q.tolist(), scale.tolist()
    ([[-127, 4, 50]], [[2.0]])
    """
    max_magnitude = np.abs(x).max(axis=1 if per_channel else None, keepdims=True)
    scale = np.where(max_magnitude > 0, max_magnitude / 127, 1.0)
    return np.round(x / scale).astype(np.int8), scale


def dequantize(q: Array, scale: Array) -> Array:
    """Return the float matrix that (q, scale) represents.

    >>> dequantize(np.array([[-127, 4]], np.int8), np.array([[2.]])).tolist()
    [[-254.0, 8.0]]
    """
    return np.asarray(q * scale)


def apply_quantized_linear(x_q: Array, x_scale: Array, w_q: Array, w_scale: Array) -> Array:
    """Return x·wᵀ as floats, with shape (batch, outputs).

    x is (batch, d) and w is (outputs, d), with d ≤ 100,000. Each is quantized
    per tensor or per channel. As an int8 kernel would, take the product of
    the integer matrices first, and then apply the scales.

    >>> q, scale = np.array([[3, 4]], np.int8), np.array([[0.5]])
    >>> apply_quantized_linear(q, scale, q, scale).tolist()
    [[6.25]]
    """
    # A product overflows int8, and a sum of three overflows int16.
    accumulator = x_q.astype(np.int32) @ w_q.astype(np.int32).T
    return np.asarray(accumulator * x_scale * w_scale.T)
