"""Batched multi-head attention, level 1: masks (多头注意力).

Each head computes softmax(Q @ K.T / √d_k) @ V over its unmasked keys.

Constraints: no axis is empty, and scores are in [-10,000, 10,000]. The
tolerance is 1e-6, relative or absolute.

Budget: O(n²) time for n queries and n keys, with the other sizes fixed.

You may use numpy.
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
    raise NotImplementedError
