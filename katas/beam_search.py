"""Beam search with an end-of-sequence token (束搜索).

`model(tokens)` takes a tuple of token ids, and returns the natural
log-probability of each next token: a finite array of shape (n,).

Budget: O(max_length²) time for a fixed width and n.

You may use numpy.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[Any]


def run_beam_search(
    model: Callable[[tuple[int, ...]], Array],
    width: int,
    max_length: int,
    eos: int,
    alpha: float = 1.0,
) -> list[tuple[list[int], float]]:
    """Return the `width` best finished hypotheses, as (tokens, score).

    Start with one live beam, the empty sequence. At each step, extend every
    live beam by every token, and keep the `width` candidates with the highest
    total log-probability. Of those, each that ends in `eos` or has
    `max_length` tokens is finished. The others are the next step's live
    beams. The width never shrinks. Stop when no beam is live.

    A finished hypothesis includes its `eos`, if any, and has the score
    total log-probability / len(tokens) ** alpha. Return the highest score
    first, and fewer than `width` hypotheses only if fewer finished.

    Constraints:
    - width ≥ 1, 1 ≤ max_length ≤ 1,000, 0 ≤ eos < n and 0 ≤ alpha ≤ 2
    - No tie affects the result. Tolerance: 1e-6, relative or absolute.

    >>> def model(tokens):
    ...     return np.array([-0.25, -3.0] if tokens else [-1.25, -0.5])
    >>> run_beam_search(model, width=2, max_length=2, eos=0)
    [([1, 0], -0.375), ([0], -1.25)]
    """
    raise NotImplementedError
