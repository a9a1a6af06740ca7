"""Transformer block, level 1: RMSNorm, attention and SwiGLU.

Arrays have one row per token. There are no biases, and no dropout.

Constraints: there is at least one token, `heads` divides d, and attention
scores are in [-10,000, 10,000]. The tolerance is 1e-6, relative or absolute.

Budget: O(n²) time for n tokens, with the model fixed.

You may use numpy.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[Any]


def rms_norm(x: Array, gain: Array) -> Array:
    """Return gain * x / sqrt(mean(x²) + 1e-6), with the mean of each row.

    x is (n, d), and `gain` is (d,).

    >>> rms_norm(np.array([[1., 7.]]), np.array([1., 2.])).round(3).tolist()
    [[0.2, 2.8]]
    """
    raise NotImplementedError


def transformer_block(x: Array, weights: dict[str, Array], heads: int) -> Array:
    """Apply a pre-norm decoder block to x, and return an (n, d) array.

    The block has two sublayers: attention, then an MLP. Each one reads
    z = rms_norm(x, gain), and its output is added to x. Their gains are
    "attention_norm" and "mlp_norm" in `weights`, each (d,).

    - Attention is causal: token i attends to tokens 0 to i. Its queries,
      keys and values are z @ "Q", z @ "K" and z @ "V". Head i uses the i-th
      block of d_k = d / heads columns, and computes softmax(q @ k.T / √d_k)
      @ v. The heads are concatenated, then multiplied by "O". All four
      matrices are (d, d).
    - The MLP is SwiGLU: (silu(z @ "gate") * (z @ "up")) @ "down", where
      silu(a) = a·sigmoid(a). "gate" and "up" are (d, h); "down" is (h, d).

    >>> weights = {name: np.eye(2) for name in ["Q", "K", "V", "O", "gate", "up", "down"]}
    >>> weights |= {"attention_norm": np.ones(2), "mlp_norm": np.ones(2)}
    >>> transformer_block(np.array([[1., 1.], [1., -1.]]), weights, 2).round(3).tolist()
    [[2.731, 2.731], [2.837, -1.515]]
    """
    raise NotImplementedError
