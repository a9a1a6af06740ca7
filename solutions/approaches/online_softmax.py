from typing import Any

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[Any]


def full_score_matrix(Q: Array, K: Array, V: Array, block_size: int, causal: bool = False) -> Array:
    """Store all the scores, and apply an ordinary softmax to each row."""
    scores = Q @ K.T / np.sqrt(K.shape[1])
    if causal:
        scores = np.where(np.tri(len(Q), dtype=bool), scores, -np.inf)
    exp_scores = np.exp(scores - scores.max(axis=1, keepdims=True))
    return np.asarray(exp_scores / exp_scores.sum(axis=1, keepdims=True) @ V)
