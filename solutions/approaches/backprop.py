from typing import Any

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[Any]


def finite_differences(X: Array, Y: Array, weights: dict[str, Array]) -> dict[str, Array]:
    """Numerical gradient by central differences: two forward passes per parameter."""

    def compute_loss(W1: Array, b1: Array, W2: Array, b2: Array) -> float:
        return float(np.mean((np.maximum(X @ W1 + b1, 0) @ W2 + b2 - Y) ** 2))

    eps = 1e-5
    grads = {name: np.zeros(weight.shape) for name, weight in weights.items()}
    for name, weight in weights.items():
        for index in np.ndindex(weight.shape):
            offset = np.zeros(weight.shape)
            offset[index] = eps
            loss_plus = compute_loss(**weights | {name: weight + offset})
            loss_minus = compute_loss(**weights | {name: weight - offset})
            grads[name][index] = round((loss_plus - loss_minus) / (2 * eps), 7)
    return grads
