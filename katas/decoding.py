"""LLM decoding: top-k and nucleus sampling, and beam search (解码策略).

- The vocabulary has n tokens, with ids 0 to n - 1.
- `logits` has shape (n,), with distinct floats in [-10,000, 10,000].
- Tolerance: 1e-6, relative or absolute.

Budget: O(n log n) time to sample a token.

You may use numpy.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[Any]


def token_chances(
    logits: Array, temperature: float = 1.0, top_k: int | None = None, top_p: float = 1.0
) -> Array:
    """Return the probability of sampling each token, with shape (n,).

    Take softmax(logits / temperature). Top-k: keep the `top_k` most probable
    tokens, and renormalize. Top-p (nucleus): of those, keep the smallest set
    whose cumulative probability is at least `top_p`, and renormalize again.

    - temperature > 0, and 1 <= top_k <= n, or None to keep all tokens.
    - 0 < top_p <= 1. Below 1, no cumulative probability equals `top_p`.

    >>> token_chances(np.log([0.2, 0.6, 0.15, 0.05]), top_p=0.7).round(6)
    array([0.25, 0.75, 0.  , 0.  ])
    """
    raise NotImplementedError


def sample(
    logits: Array,
    rng: np.random.Generator,
    temperature: float = 1.0,
    top_k: int | None = None,
    top_p: float = 1.0,
) -> int:
    """Sample one token id from `token_chances`, using `rng`.

    >>> sample(np.array([1., 3., 2.]), np.random.default_rng(0), top_k=1)
    1
    """
    raise NotImplementedError


def beam_search(
    model: Callable[[tuple[int, ...]], Array], width: int, steps: int
) -> tuple[list[int], float]:
    """Return the best sequence of a beam search, and its log-probability.

    `model(tokens)` takes a tuple, and returns the natural log-probability of
    each next token. Start from the empty sequence. At each step, extend every
    beam by every token, and keep the `width` most probable candidates.

    - 1 <= steps <= 1,000, and the beam width is at least 1.
    - There is no end-of-sequence token, and no tie affects the result.

    Budget: O(steps²) time for a fixed width and n.

    >>> def model(tokens):
    ...     table = {(): [0.6, 0.4], (0,): [0.45, 0.55], (1,): [0.9, 0.1]}
    ...     return np.log(table[tokens])
    >>> tokens, score = beam_search(model, width=2, steps=2)
    >>> tokens, round(float(np.exp(score)), 6)
    ([1, 0], 0.36)
    """
    raise NotImplementedError
