from typing import Any

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[Any]


def complex_multiplication(x: Array, positions: Array, base: float = 10_000.0) -> Array:
    """Treat each pair as a complex number, and multiply it by exp(iθ)."""
    d = x.shape[-1]
    angles = np.outer(positions, base ** (-np.arange(0, d, 2) / d))
    rotated = (x[..., 0::2] + 1j * x[..., 1::2]) * np.exp(1j * angles)
    return np.stack([rotated.real, rotated.imag], axis=-1).reshape(x.shape)
