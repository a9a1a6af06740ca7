"""Losses for alignment: DPO, PPO and GRPO (偏好对齐).

- Arrays are not empty. Log-probabilities are natural, in [-10,000, 0].
- Tolerance: 1e-6, relative or absolute.

Budget: O(n) time for arrays of n elements.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[Any]


def compute_dpo_loss(
    chosen: Array, rejected: Array, ref_chosen: Array, ref_rejected: Array, beta: float = 0.1
) -> float:
    """Return the direct preference optimization loss, averaged over pairs.

    Each array has shape (batch,), and holds the log-probability of a whole
    response, under the policy or the reference model. beta > 0, and a pair's
    loss is -log σ(beta·((chosen - ref_chosen) - (rejected - ref_rejected))).

    >>> ref = np.array([-2.])
    >>> round(compute_dpo_loss(np.array([-1.]), np.array([-3.]), ref, ref), 4)
    0.5981
    """
    margin = beta * ((chosen - ref_chosen) - (rejected - ref_rejected))
    return float(np.logaddexp(0, -margin).mean())  # -log σ(x) = log(1 + e^-x), without overflow


def compute_ppo_loss(
    log_probs: Array, old_log_probs: Array, advantages: Array, mask: Array, clip: float = 0.2
) -> float:
    """Return PPO's clipped surrogate loss, averaged over all real tokens.

    Each array has shape (batch, length). `mask` is boolean: True for a real
    token, and False for padding. With r the ratio of a token's new
    probability to its old one, and A its advantage, its loss is
    -min(r·A, r'·A), where r' is r clipped to [1 - clip, 1 + clip].

    Constraints:
    - 0 < clip < 1, and the batch has at least one real token.
    - |log r| ≤ 20 for a real token. For padding, r can overflow, and must
      affect neither the loss nor its gradient.

    >>> new, old = np.log([[0.4, 0.9]]), np.log([[0.2, 0.1]])
    >>> mask = np.array([[True, False]])
    >>> round(compute_ppo_loss(new, old, np.ones((1, 2)), mask), 4)
    -1.2
    """
    ratio = np.exp((log_probs - old_log_probs)[mask])  # mask before exp: inf · 0 is NaN
    clipped_ratio = np.clip(ratio, 1 - clip, 1 + clip)
    objective = np.minimum(ratio * advantages[mask], clipped_ratio * advantages[mask])
    return float(-objective.mean())


def compute_grpo_advantages(rewards: Array, eps: float = 1e-4) -> Array:
    """Return the group-relative advantages, (reward - mean) / (std + eps).

    `rewards` holds floats, with shape (prompts, k): a row is the group of
    k ≥ 2 responses to one prompt. The mean and the sample standard deviation
    (the variance is divided by k - 1) are those of the group. eps ≥ 1e-8.

    >>> compute_grpo_advantages(np.array([[0., 1., 2.], [5., 5., 5.]])).round(3)
    array([[-1.,  0.,  1.],
           [ 0.,  0.,  0.]])
    """
    centered = rewards - rewards.mean(axis=1, keepdims=True)
    return np.asarray(centered / (rewards.std(axis=1, ddof=1, keepdims=True) + eps))
