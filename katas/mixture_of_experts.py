"""A sparse mixture-of-experts layer (混合专家).

A router gives each of n tokens a logit for each of E experts: `logits` is
(n, E). Each token is sent to the k experts with its highest logits.

Constraints: no axis is empty, and 1 ≤ k ≤ E. A token's logits are distinct,
and in [-10,000, 10,000]. The tolerance is 1e-6, relative or absolute.

You may use numpy.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[Any]


def route_tokens(logits: Array, k: int) -> tuple[Array, Array]:
    """Return each token's gates and the indexes of its experts, both (n, k).

    Order them by descending logit. The gates are the softmax of the k chosen
    logits, so they sum to 1.

    >>> gates, experts = route_tokens(np.log(np.array([[2., 1., 6.]])), 2)
    >>> gates.round(3).tolist(), experts.tolist()
    ([[0.75, 0.25]], [[2, 0]])
    """
    raise NotImplementedError


def apply_experts(x: Array, logits: Array, W1: Array, W2: Array, k: int) -> Array:
    """Return each token's sum of its experts' outputs, weighted by its gates.

    x and the result are (n, d). W1 is (E, d, h), and W2 is (E, h, d). Expert
    e computes relu(x @ W1[e]) @ W2[e]. Run it only on its own tokens, of
    which it may have any number.

    Budget: O(n·(E log E + h)) time, with d and k fixed.

    >>> W1, W2 = np.ones((3, 1, 1)), np.array([[[4.]], [[9.]], [[8.]]])
    >>> logits = np.log(np.array([[2., 1., 6.]]))
    >>> apply_experts(np.ones((1, 1)), logits, W1, W2, 2).round(3).tolist()
    [[7.0]]
    """
    raise NotImplementedError


def load_balancing_loss(logits: Array, k: int) -> float:
    """Return the auxiliary loss E·Σ f[e]·P[e], summed over the experts.

    f[e] is the fraction of the n·k assignments that go to expert e. P[e] is
    its mean probability over all tokens, by a softmax of all E logits.

    >>> round(float(load_balancing_loss(np.log(np.array([[3., 1.]])), 1)), 3)
    1.5
    """
    raise NotImplementedError
