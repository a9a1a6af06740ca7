"""Multi-head attention with a KV cache (注意力机制).

`weights` has the projection matrices: "Q", "K" and "V" of shape (d, w), and
"O" of shape (w, d), where w = heads·d_k. Head i uses the i-th block of d_k
columns of the projected queries, keys and values. The outputs of the heads
are concatenated, and multiplied by "O".

- Arrays hold floats, one row per token. Only the KV cache may be empty.
- Attention scores are in [-10,000, 10,000].
- Tolerance: 1e-6, relative or absolute.

Budget: O(n²) time for n tokens, with d and w fixed.

You may use numpy.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[Any]


def attention(Q: Array, K: Array, V: Array, causal: bool = False) -> Array:
    """Return scaled dot-product attention: softmax(Q @ K.T / √d_k) @ V.

    Q is (m, d_k), K is (n, d_k), V is (n, d_v), and the result is (m, d_v).
    If `causal`, then m = n, and query i attends only to keys 0 to i.

    >>> Q, V = np.zeros((3, 2)), np.array([[2.], [4.], [9.]])
    >>> attention(Q, np.ones((3, 2)), V, causal=True).round(6).tolist()
    [[2.0], [3.0], [5.0]]
    """
    raise NotImplementedError


def self_attention(X: Array, weights: dict[str, Array], heads: int) -> Array:
    """Return causal multi-head self-attention over X, of shape (n, d).

    >>> weights = {name: np.eye(2) for name in "QKVO"}
    >>> self_attention(np.array([[1., 2.], [0., 1.]]), weights, 2).round(3)
    array([[1.   , 2.   ],
           [0.5  , 1.731]])
    """
    raise NotImplementedError


def cached_step(
    x: Array, keys: Array, values: Array, weights: dict[str, Array], heads: int
) -> tuple[Array, Array, Array]:
    """Decode one token: return its row of `self_attention`, and the cache.

    x and its output have shape (d,). `keys` and `values` are the KV cache of
    the n previous tokens, each (n, w). Return new arrays for both, with the
    key and the value of x appended.

    Budget: O(n) time.

    >>> weights = {name: np.eye(2) for name in "QKVO"}
    >>> past = np.array([[1., 2.]])
    >>> x = np.array([0., 1.])
    >>> row, keys, values = cached_step(x, past, past, weights, 2)
    >>> row.round(3), keys.shape
    (array([0.5  , 1.731]), (2, 2))
    """
    raise NotImplementedError
