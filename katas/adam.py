"""Optimizers: SGD with momentum, and Adam (动量法与 Adam).

- The arrays of a call hold floats, and have the same shape.
- The learning rate `rate` and `eps` are positive. Each beta is in [0, 1).
- Return new arrays. Tolerance: 1e-9, relative or absolute.

Budget: O(n) time for n parameters.

You may use numpy.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[Any]


def momentum_step(
    theta: Array, gradient: Array, velocity: Array, rate: float, beta: float = 0.9
) -> tuple[Array, Array]:
    """Return the parameters theta and the velocity after one update.

        velocity ← beta·velocity + gradient
        theta ← theta - rate·velocity

    >>> momentum_step(np.array([1.]), np.array([2.]), np.array([10.]), 0.5)
    (array([-4.5]), array([11.]))
    """
    raise NotImplementedError


def adam_step(
    theta: Array,
    gradient: Array,
    m: Array,
    v: Array,
    t: int,
    rate: float,
    beta1: float = 0.9,
    beta2: float = 0.999,
    eps: float = 1e-8,
) -> tuple[Array, Array, Array]:
    """Return theta, m and v after step t of Adam. The first step has t = 1.

    m and v, the first and second moments, are exponential moving averages of
    the gradient and of its square, with decay rates `beta1` and `beta2`. Both
    are initialized to zero, and returned without bias correction. m_hat and
    v_hat are the new moments after bias correction: a constant gradient g
    makes them g and g² at every step.

        theta ← theta - rate·m_hat / (√v_hat + eps)

    >>> theta, gradient, zero = np.array([1.]), np.array([20.]), np.zeros(1)
    >>> adam_step(theta, gradient, zero, zero, 1, rate=0.1)
    (array([0.9]), array([2.]), array([0.4]))
    """
    raise NotImplementedError
