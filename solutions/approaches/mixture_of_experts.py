from typing import Any

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[Any]


def run_every_expert(x: Array, logits: Array, W1: Array, W2: Array, k: int) -> Array:
    """Run every expert on every token, and give the unchosen ones a gate of 0."""
    descending = -np.sort(-logits, axis=1)
    gates = np.exp(logits - descending[:, :1]) * (logits >= descending[:, k - 1 : k])
    gates /= gates.sum(axis=1, keepdims=True)
    outputs = np.maximum(x @ W1, 0) @ W2
    return np.asarray(np.einsum("ne,end->nd", gates, outputs))
