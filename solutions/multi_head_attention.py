"""Batched multi-head attention, level 2: grouped queries, sliding window.

Each head computes softmax(Q @ K.T / √d_k) @ V over its unmasked keys.

Constraints: no axis is empty, and scores are in [-10,000, 10,000]. The
tolerance is 1e-6, relative or absolute.

Budget: O(n²) time for n queries and n keys, with the other sizes fixed.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[Any]


def multi_head_attention(
    x: Array,
    context: Array,
    weights: dict[str, Array],
    heads: int,
    padding_mask: Array | None = None,
    causal: bool = False,
) -> Array:
    """Attend from x, (batch, m, d), to `context`, (batch, n, d).

    The queries are x @ weights["Q"]. The keys and values are projections of
    `context` by "K" and "V". All three matrices are (d, heads·d_k), and
    head i uses the i-th block of d_k columns. Concatenate the outputs of the
    heads, and multiply by "O", (heads·d_k, d), to return (batch, m, d).

    - `padding_mask` is boolean, (batch, n). True marks a key as padding, to
      which no query attends. Padding may be at any position.
    - If `causal`, then m = n, and query i attends only to keys 0 to i.
    - A query whose keys are all masked has an output of zeros.

    >>> weights = {name: np.eye(1) for name in "QKVO"}
    >>> x, context = np.zeros((1, 3, 1)), np.array([[[7.], [2.], [4.]]])
    >>> padding_mask = np.array([[True, False, False]])
    >>> multi_head_attention(x, context, weights, 1, padding_mask, True).tolist()
    [[[0.0], [2.0], [3.0]]]
    """
    batch, m, _ = x.shape
    n = context.shape[1]
    Q = _split_heads(x @ weights["Q"], heads)
    K = _split_heads(context @ weights["K"], heads)
    V = _split_heads(context @ weights["V"], heads)
    visible = np.tri(n, dtype=bool) if causal else np.ones((m, n), dtype=bool)
    if padding_mask is not None:
        visible = visible & ~padding_mask[:, None, None, :]  # broadcast over heads and queries
    merged = _attend(Q, K, V, visible).swapaxes(1, 2).reshape(batch, m, -1)
    return np.asarray(merged @ weights["O"])


def grouped_query_attention(Q: Array, K: Array, V: Array, window: int | None = None) -> Array:
    """Return causal attention, of shape (batch, heads, m, d_v).

    Q is (batch, heads, m, d_k), K is (batch, kv_heads, n, d_k), and V is
    (batch, kv_heads, n, d_v). They are already projected. Consecutive query
    heads share a KV head: head h uses KV head h // (heads // kv_heads).

    The queries are the last m of the n positions, as with a KV cache: query
    i is at position p = n - m + i. It attends to each key j with
    p - window < j ≤ p, or to every j ≤ p if `window` is None.

    Constraints: kv_heads divides heads, 1 ≤ m ≤ n, and window ≥ 1.

    >>> Q, K = np.zeros((1, 2, 2, 1)), np.zeros((1, 1, 3, 1))
    >>> V = np.array([[[[2.], [4.], [8.]]]])
    >>> grouped_query_attention(Q, K, V, window=2).tolist()
    [[[[3.0], [6.0]], [[3.0], [6.0]]]]
    """
    batch, heads, m, d_k = Q.shape
    _, kv_heads, n, _ = K.shape
    distance = np.arange(n - m, n)[:, None] - np.arange(n)
    visible = distance >= 0
    if window is not None:
        visible &= distance < window
    # Each group of query heads broadcasts against its KV head, which is not copied.
    grouped = Q.reshape(batch, kv_heads, -1, m, d_k)
    return _attend(grouped, K[:, :, None], V[:, :, None], visible).reshape(batch, heads, m, -1)


def _split_heads(projected: Array, heads: int) -> Array:
    """(batch, length, heads·d_k) to (batch, heads, length, d_k)."""
    batch, length, _ = projected.shape
    return projected.reshape(batch, length, heads, -1).swapaxes(1, 2)


def _attend(Q: Array, K: Array, V: Array, visible: Array) -> Array:
    scores = Q @ K.mT / np.sqrt(Q.shape[-1])
    scores = np.where(visible, scores, -np.inf)
    # A fully masked row would compute -inf - (-inf), and then 0 / 0.
    has_key = visible.any(axis=-1, keepdims=True)
    exp_scores = np.exp(scores - np.where(has_key, scores.max(axis=-1, keepdims=True), 0))
    total = np.where(has_key, exp_scores.sum(axis=-1, keepdims=True), 1)
    return np.asarray(exp_scores / total @ V)
