"""Speculative decoding: verify a draft model's tokens (投机解码).

A small draft model has sampled k tokens, and the large target model has
scored every position in one pass. The vocabulary has n tokens. A
distribution is a float array of shape (n,), and may contain zeros.

Budget: O(k·n) time to verify a draft.

You may use numpy.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[Any]


def verify_draft(
    draft: list[int], draft_probs: Array, target_probs: Array, rng: np.random.Generator
) -> list[int]:
    """Return the accepted prefix of `draft`, followed by one more token.

    `draft[i]` was sampled from q = draft_probs[i], and p = target_probs[i] is
    the target's distribution at that position. From left to right, accept
    each token x with probability min(1, p[x] / q[x]). At the first rejection,
    sample a replacement and stop. If all are accepted, sample one more token
    from target_probs[k].

    Choose the replacement's distribution so that the token at each position
    is distributed exactly as p, over the randomness of the draft and of this
    function. Use `rng` for all randomness.

    Constraints:
    - k ≥ 1, and q[x] > 0 for each drafted token.
    - `draft_probs` has shape (k, n), and `target_probs` (k + 1, n).

    >>> q, p = np.array([[0.5, 0.5]]), np.array([[1., 0.], [0., 1.]])
    >>> verify_draft([0], q, p, np.random.default_rng(0))
    [0, 1]
    >>> verify_draft([1], q, p, np.random.default_rng(0))
    [0]
    """
    raise NotImplementedError
