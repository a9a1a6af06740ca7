from typing import Any

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[Any]


def merge_on_every_call(x: Array, W: Array, A: Array, B: Array, alpha: float) -> Array:
    """Build the full adapted weights, and apply them as an ordinary linear layer."""
    merged = W + alpha / len(A) * B @ A
    return np.asarray(x @ merged.T)
