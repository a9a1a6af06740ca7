"""Transformer block, level 2: a decoder with a KV cache.

Arrays have one row per token. There are no biases, and no dropout.

Constraints: there is at least one token, `heads` divides d, and attention
scores are in [-10,000, 10,000]. The tolerance is 1e-6, relative or absolute.

Budget: O(n²) time for n tokens, with the model fixed.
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
    return np.asarray(gain * x / np.sqrt((x**2).mean(axis=-1, keepdims=True) + 1e-6))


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
    empty = np.empty((0, x.shape[1]))
    return _apply_block(x, weights, heads, empty, empty)[0]


def run_decoder(
    tokens: Array, model: dict[str, Any], heads: int, cache: list[tuple[Array, Array]] | None = None
) -> tuple[Array, list[tuple[Array, Array]]]:
    """Return the logits of the n new `tokens`, (n, vocab), and a new cache.

    `tokens` holds integer IDs. Add each token's row of model["embedding"],
    (vocab, d), to its position's row of model["positions"], (max_length, d).
    Apply model["blocks"], a non-empty list of block weights, in order. Then
    apply `rms_norm` with the gain model["final_norm"], and multiply by the
    transpose of the embedding.

    The cache has a (keys, values) pair for each block: z @ "K" and z @ "V"
    of the t previous tokens, each (t, d). None means t = 0. The new tokens
    are at positions t to t + n - 1 < max_length. Return the cache of all
    t + n tokens, and do not modify the given one. A sequence must get the
    same logits however it is split into calls.

    Budget: O(t) time for one new token.

    >>> block = {name: np.eye(2) for name in ["Q", "K", "V", "O", "gate", "up", "down"]}
    >>> block |= {"attention_norm": np.ones(2), "mlp_norm": np.ones(2)}
    >>> model = {"embedding": np.eye(2), "positions": np.ones((4, 2))}
    >>> model |= {"blocks": [block], "final_norm": np.ones(2)}
    >>> logits, cache = run_decoder(np.array([0]), model, 1)
    >>> logits.round(3).tolist(), cache[0][0].round(3).tolist()
    ([[1.304, 0.547]], [[1.265, 0.632]])
    """
    if cache is None:
        empty = np.empty((0, model["embedding"].shape[1]))
        cache = [(empty, empty) for _ in model["blocks"]]
    start = len(cache[0][0])
    x = model["embedding"][tokens] + model["positions"][start : start + len(tokens)]
    new_cache = []
    for weights, (keys, values) in zip(model["blocks"], cache):
        x, keys, values = _apply_block(x, weights, heads, keys, values)
        new_cache.append((keys, values))
    return rms_norm(x, model["final_norm"]) @ model["embedding"].T, new_cache


def _apply_block(
    x: Array, weights: dict[str, Array], heads: int, keys: Array, values: Array
) -> tuple[Array, Array, Array]:
    z = rms_norm(x, weights["attention_norm"])
    keys = np.vstack([keys, z @ weights["K"]])
    values = np.vstack([values, z @ weights["V"]])
    x = x + _attend(z @ weights["Q"], keys, values, heads) @ weights["O"]
    x = x + _apply_swiglu(rms_norm(x, weights["mlp_norm"]), weights)
    return x, keys, values


def _apply_swiglu(z: Array, weights: dict[str, Array]) -> Array:
    gate = z @ weights["gate"]
    silu = gate * (1 + np.tanh(gate / 2)) / 2  # this form of the sigmoid cannot overflow
    return np.asarray((silu * (z @ weights["up"])) @ weights["down"])


def _attend(Q: Array, K: Array, V: Array, heads: int) -> Array:
    n, d = Q.shape
    Q, K, V = (each.reshape(len(each), heads, -1).swapaxes(0, 1) for each in (Q, K, V))
    scores = Q @ K.mT / np.sqrt(d // heads)
    key_count = K.shape[1]
    visible = np.tri(n, key_count, key_count - n, dtype=bool)  # the queries are the last n tokens
    scores = np.where(visible, scores, -np.inf)
    probabilities = np.exp(scores - scores.max(axis=-1, keepdims=True))
    probabilities /= probabilities.sum(axis=-1, keepdims=True)
    return np.asarray((probabilities @ V).swapaxes(0, 1).reshape(n, d))
