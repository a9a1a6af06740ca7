from typing import Any

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[Any]


def reshape_and_transpose(X: Array, weights: dict[str, Array], heads: int) -> Array:
    """Make the heads a batch axis, (heads, n, d_k), and use batched matmuls, as frameworks do."""
    n = len(X)
    Q, K, V = ((X @ weights[name]).reshape(n, heads, -1).transpose(1, 0, 2) for name in "QKV")
    scores = Q @ K.transpose(0, 2, 1) / np.sqrt(K.shape[-1])
    scores = np.where(np.tri(n, dtype=bool), scores, -np.inf)
    attention_weights = np.exp(scores - scores.max(axis=-1, keepdims=True))
    attention_weights /= attention_weights.sum(axis=-1, keepdims=True)
    context = (attention_weights @ V).transpose(1, 0, 2).reshape(n, -1)
    return np.asarray(context @ weights["O"])
