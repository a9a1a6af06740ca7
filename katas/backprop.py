"""Backpropagation through a two-layer MLP (反向传播).

    output = relu(X @ W1 + b1) @ W2 + b2        relu(z) = max(z, 0)

- X is a float array of shape (n, d). Every dimension is at least 1.
- `weights` has "W1" (d, h), "b1" (h,), "W2" (h, k) and "b2" (k,).
- No pre-activation (input of relu) is exactly 0.
- Tolerance: 1e-6, relative or absolute.

Budget: O(n·h·(d + k)) time.

You may use numpy.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[Any]


def forward(X: Array, weights: dict[str, Array]) -> Array:
    """Run the forward pass, and return the output, of shape (n, k).

    >>> weights = {"W1": np.array([[1., -1.]]), "b1": np.zeros(2),
    ...            "W2": np.array([[3.], [5.]]), "b2": np.ones(1)}
    >>> forward(np.array([[2.], [-1.]]), weights)
    array([[7.],
           [6.]])
    """
    raise NotImplementedError


def backward(X: Array, Y: Array, weights: dict[str, Array]) -> dict[str, Array]:
    """Return the gradient of the loss with respect to each parameter.

    The result has the keys and shapes of `weights`. The loss is the mean
    squared error: the mean of (output - Y)² over all n·k elements.

    >>> weights = {"W1": np.array([[1., -1.]]), "b1": np.zeros(2),
    ...            "W2": np.array([[3.], [5.]]), "b2": np.ones(1)}
    >>> X, Y = np.array([[2.], [-1.]]), np.array([[6.], [4.]])
    >>> gradients = backward(X, Y, weights)
    >>> gradients["b2"], gradients["W1"]
    (array([3.]), array([[  6., -10.]]))
    """
    raise NotImplementedError
