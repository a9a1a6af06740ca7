"""Online softmax and tiled attention (在线 softmax).

Compute attention one block of keys at a time, as FlashAttention does,
without ever storing the whole matrix of scores.

Constraints: no axis is empty, and unmasked scores are in [-10,000, 10,000].
The tolerance is 1e-6, relative or absolute.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[Any]


def update_softmax(
    row_max: Array, row_sum: Array, weighted_sum: Array, scores: Array, values: Array
) -> tuple[Array, Array, Array]:
    """Return the new state of m queries, after a block of b more keys.

    Over the keys so far, with scores s and values v, a query's state is:
    - `row_max`, (m,): max(s)
    - `row_sum`, (m,): Σ exp(s - row_max)
    - `weighted_sum`, (m, d_v): Σ exp(s - row_max)·v

    `scores` is (m, b), and `values` is (b, d_v). A masked key has a score of
    -inf, and contributes nothing. Until a query has had an unmasked key, its
    state is (-inf, 0, zeros). Do not modify the arguments.

    >>> state = np.zeros(1), np.ones(1), np.array([[8.]])
    >>> state = update_softmax(*state, np.log(np.array([[2.]])), np.array([[3.]]))
    >>> [array.round(3).tolist() for array in state]
    [[0.693], [1.5], [[7.0]]]
    """
    new_max = np.maximum(row_max, scores.max(axis=1))
    shift = np.where(np.isfinite(new_max), new_max, 0)  # -inf - (-inf) would be NaN
    correction = np.exp(row_max - shift)  # rescales the old sums to the new maximum
    exp_scores = np.exp(scores - shift[:, None])
    row_sum = correction * row_sum + exp_scores.sum(axis=1)
    weighted_sum = correction[:, None] * weighted_sum + exp_scores @ values
    return new_max, row_sum, weighted_sum


def tiled_attention(Q: Array, K: Array, V: Array, block_size: int, causal: bool = False) -> Array:
    """Return softmax(Q @ K.T / √d_k) @ V, in one pass over the keys.

    Q is (m, d_k), K is (n, d_k), and V is (n, d_v). Take `block_size` ≥ 1
    keys at a time; the last block may have fewer. If `causal`, then m = n,
    and query i attends only to keys 0 to i.

    Budget: O(n²) time and O(n) space, for m = n and the other sizes fixed.

    >>> Q, V = np.zeros((3, 2)), np.array([[2.], [4.], [9.]])
    >>> tiled_attention(Q, np.ones((3, 2)), V, 2, causal=True).round(3).tolist()
    [[2.0], [3.0], [5.0]]
    """
    m, d_k = Q.shape
    row_max, row_sum = np.full(m, -np.inf), np.zeros(m)
    weighted_sum = np.zeros((m, V.shape[1]))
    for start in range(0, len(K), block_size):
        stop = min(start + block_size, len(K))
        scores = Q @ K[start:stop].T / np.sqrt(d_k)
        if causal:
            visible = np.arange(start, stop) <= np.arange(m)[:, None]
            scores = np.where(visible, scores, -np.inf)
        row_max, row_sum, weighted_sum = update_softmax(
            row_max, row_sum, weighted_sum, scores, V[start:stop]
        )
    return weighted_sum / row_sum[:, None]
