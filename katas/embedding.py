"""Embedding lookup, forward and backward (嵌入层).

The table has a row of d floats for each of V tokens. `tokens` is an integer
array of n token IDs in all, with one or more axes.

Constraints: no axis is empty, and every ID is in [0, V). The tolerance is
1e-6, relative or absolute.

You may use numpy.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[Any]


def embed_tokens(table: Array, tokens: Array) -> Array:
    """Return the row of each token, in an array of shape (*tokens.shape, d).

    Budget: O(n) time with d fixed, whatever V is.

    >>> embed_tokens(np.array([[1., 2.], [3., 4.]]), np.array([1, 1, 0])).tolist()
    [[3.0, 4.0], [3.0, 4.0], [1.0, 2.0]]
    """
    raise NotImplementedError


def embedding_backward(
    d_out: Array, tokens: Array, vocab_size: int, padding_id: int | None = None
) -> Array:
    """Return the gradient of the loss with respect to the table, (V, d).

    `d_out` is the gradient with respect to the output of `embed_tokens`, and
    V is `vocab_size`. If `padding_id` is given, that row is frozen: its
    gradient is 0.

    Budget: O(n + V) time with d fixed.

    >>> embedding_backward(np.array([[5.], [7.]]), np.array([2, 0]), 4).tolist()
    [[7.0], [0.0], [5.0], [0.0]]
    """
    raise NotImplementedError
