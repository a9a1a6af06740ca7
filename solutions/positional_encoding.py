"""Sinusoidal and rotary positional encodings (位置编码).

Both split d features into adjacent pairs. At position p, pair i, which is
features 2i and 2i + 1, has the angle θ = p / base^(2i / d).

Constraints: d is even, no axis is empty, base > 1, and positions are
integers in [0, 100,000]. The tolerance is 1e-6, relative or absolute.

Budget: O(n·d) time for n positions.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[Any]


def sinusoidal_encoding(n: int, d: int, base: float = 10_000.0) -> Array:
    """Return the encodings of positions 0 to n - 1, of shape (n, d).

    Each pair of features holds (sin θ, cos θ).

    >>> sinusoidal_encoding(2, 4).round(3).tolist()
    [[0.0, 1.0, 0.0, 1.0], [0.841, 0.54, 0.01, 1.0]]
    """
    angles = _compute_angles(np.arange(n), d, base)
    return np.stack([np.sin(angles), np.cos(angles)], axis=-1).reshape(n, d)


def apply_rope(x: Array, positions: Array, base: float = 10_000.0) -> Array:
    """Return x, of shape (..., n, d), with rotary position embedding (RoPE).

    `positions`, of shape (n,), has the position of each row, in any order.
    Rotate each pair of features counterclockwise by its angle θ, so that
    (1, 0) becomes (cos θ, sin θ).

    >>> x = np.array([[1., 0., 0., 2.]])
    >>> apply_rope(x, np.array([1])).round(3).tolist()
    [[0.54, 0.841, -0.02, 2.0]]
    """
    angles = _compute_angles(positions, x.shape[-1], base)
    cos, sin = np.cos(angles), np.sin(angles)
    even, odd = x[..., 0::2], x[..., 1::2]
    # Stacking on a new last axis and flattening it interleaves the pairs again.
    rotated = np.stack([even * cos - odd * sin, even * sin + odd * cos], axis=-1)
    return rotated.reshape(x.shape)


def _compute_angles(positions: Array, d: int, base: float) -> Array:
    frequencies = base ** (-np.arange(0, d, 2) / d)
    return np.outer(positions, frequencies)
