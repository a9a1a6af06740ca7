"""AdamW, gradient clipping and a learning-rate schedule (AdamW 优化器).

Arrays hold floats, and are not empty. Do not modify the arguments.

Budget: O(n) time for n parameters.
"""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[Any]


def apply_adamw(
    theta: Array,
    gradient: Array,
    m: Array,
    v: Array,
    t: int,
    rate: float,
    weight_decay: float = 0.01,
    beta1: float = 0.9,
    beta2: float = 0.999,
    eps: float = 1e-8,
) -> tuple[Array, Array, Array]:
    """Return theta, m and v after step t of AdamW. The first step has t = 1.

    m and v are Adam's moving averages of the gradient and of its square,
    with decay rates `beta1` and `beta2`. They start at zero, and are returned
    without bias correction. Adam subtracts rate·m_hat / (√v_hat + eps), from
    the new bias-corrected moments. Decoupled weight decay also subtracts the
    fraction rate·weight_decay of the old theta.

    Constraints:
    - The arrays have one shape. Tolerance: 1e-9, relative or absolute.
    - rate ≥ 0, weight_decay ≥ 0, eps > 0, and each beta is in [0, 1).

    >>> theta, gradient, zero = np.array([2.]), np.array([20.]), np.zeros(1)
    >>> apply_adamw(theta, gradient, zero, zero, 1, 0.1, weight_decay=0.5)
    (array([1.8]), array([2.]), array([0.4]))
    """
    m = beta1 * m + (1 - beta1) * gradient
    v = beta2 * v + (1 - beta2) * gradient**2
    m_hat = m / (1 - beta1**t)
    v_hat = v / (1 - beta2**t)
    decayed = theta * (1 - rate * weight_decay)  # decoupled: it never enters the moments
    return decayed - rate * m_hat / (np.sqrt(v_hat) + eps), m, v


def clip_by_global_norm(gradients: list[Array], max_norm: float) -> tuple[list[Array], float]:
    """Return the clipped gradients, and their global norm before clipping.

    The global norm is the L2 norm of all the elements of all the arrays. If
    it exceeds `max_norm`, rescale the gradients so that it equals `max_norm`.

    Constraints:
    - There is at least one array, and their shapes may differ.
    - max_norm ≥ 0.1. Tolerance: 1e-5, relative or absolute.

    >>> clip_by_global_norm([np.array([3.]), np.array([4.])], 2.5)
    ([array([1.5]), array([2.])], 5.0)
    """
    norm = math.sqrt(sum(np.vdot(gradient, gradient) for gradient in gradients))
    scale = max_norm / max(norm, max_norm)  # one factor for all, which preserves the direction
    return [gradient * scale for gradient in gradients], norm


def compute_learning_rate(
    step: int, warmup_steps: int, total_steps: int, max_rate: float, min_rate: float = 0.0
) -> float:
    """Return the learning rate at `step`: linear warm-up, then cosine decay.

    It rises linearly from 0 at step 0 to `max_rate` at `warmup_steps`, follows
    half a cosine period down to `min_rate` at `total_steps`, and stays there.
    With no warm-up, step 0 has `max_rate`.

    Constraints:
    - step ≥ 0, 0 ≤ warmup_steps < total_steps and 0 ≤ min_rate ≤ max_rate
    - Tolerance: 1e-9, relative or absolute.

    >>> round(compute_learning_rate(60, 10, 110, 0.5, 0.1), 6)
    0.3
    """
    if step < warmup_steps:
        return max_rate * step / warmup_steps
    progress = min((step - warmup_steps) / (total_steps - warmup_steps), 1)
    return min_rate + (max_rate - min_rate) * (1 + math.cos(math.pi * progress)) / 2
