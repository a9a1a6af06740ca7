"""Beam search with an end-of-sequence token (束搜索).

`model(tokens)` takes a tuple of token ids, and returns the natural
log-probability of each next token: a finite array of shape (n,).

Budget: O(max_length²) time for a fixed width and n.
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
    beams: list[tuple[float, tuple[int, ...]]] = [(0.0, ())]
    finished: list[tuple[list[int], float]] = []
    while beams:
        candidates = [
            (total + log_prob, (*tokens, token))
            for total, tokens in beams
            for token, log_prob in _select_top_tokens(model(tokens), width)
        ]
        beams = []
        # Candidates have equal lengths, so only finished hypotheses need length normalization.
        for total, tokens in sorted(candidates, reverse=True)[:width]:
            if tokens[-1] == eos or len(tokens) == max_length:
                finished.append((list(tokens), total / len(tokens) ** alpha))
            else:
                beams.append((total, tokens))
    return sorted(finished, key=lambda hypothesis: -hypothesis[1])[:width]


def _select_top_tokens(log_probs: Array, width: int) -> list[tuple[int, float]]:
    """At most `width` extensions of one beam can be among the best `width` overall."""
    return [(int(token), float(log_probs[token])) for token in np.argsort(-log_probs)[:width]]
