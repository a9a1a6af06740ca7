"""Backpropagation through a two-layer MLP (反向传播).

    output = relu(X @ W1 + b1) @ W2 + b2        relu(z) = max(z, 0)

- X is a float array of shape (n, d). Every dimension is at least 1.
- `weights` has "W1" (d, h), "b1" (h,), "W2" (h, k) and "b2" (k,).
- No pre-activation (input of relu) is exactly 0.
- Tolerance: 1e-6, relative or absolute.

Budget: O(n·h·(d + k)) time.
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
    _, output = _compute_activations(X, weights)
    return output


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
    hidden, output = _compute_activations(X, weights)
    # Chain rule, last layer first. grad_x is ∂loss/∂x, and has the shape of x.
    grad_output = 2 * (output - Y) / Y.size
    grad_hidden = grad_output @ weights["W2"].T
    grad_preactivation = grad_hidden * (hidden > 0)
    return {
        "W1": X.T @ grad_preactivation,
        "b1": grad_preactivation.sum(axis=0),
        "W2": hidden.T @ grad_output,
        "b2": grad_output.sum(axis=0),
    }


def _compute_activations(X: Array, weights: dict[str, Array]) -> tuple[Array, Array]:
    hidden = np.maximum(X @ weights["W1"] + weights["b1"], 0)
    return hidden, hidden @ weights["W2"] + weights["b2"]
