"""Low-rank adaptation, LoRA (低秩适配).

A linear layer has frozen weights W, (d_out, d_in). Its trainable adapter of
rank r has the matrices A, (r, d_in), and B, (d_out, r). Together they act as
the weights W + (alpha / r)·B @ A. The input x is (..., d_in).

Constraints: no axis is empty, and x has at least two axes. Do not modify the
arguments. The tolerance is 1e-6, relative or absolute.

Budget: O(d²) time and O(d) space for each pass, where d = d_in = d_out, and
r and the batch are fixed. Only merging may create an array as large as W.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[Any]


def lora_forward(x: Array, W: Array, A: Array, B: Array, alpha: float) -> Array:
    """Return the output of the adapted layer, of shape (..., d_out).

    >>> A, B = np.array([[1., 1.]]), np.array([[1.], [0.]])
    >>> lora_forward(np.array([[1., 2.]]), np.eye(2), A, B, 2.0).tolist()
    [[7.0, 2.0]]
    """
    scale = alpha / len(A)
    return np.asarray(x @ W.T + scale * (x @ A.T) @ B.T)  # project down to rank r first


def lora_backward(
    grad_output: Array, x: Array, W: Array, A: Array, B: Array, alpha: float
) -> tuple[Array, Array, Array]:
    """Return the gradients of the loss with respect to x, A and B.

    `grad_output` is the gradient with respect to the output of
    `lora_forward`. Each gradient has the shape of its array.

    >>> x, A, B = np.array([[1., 2.]]), np.ones((1, 2)), np.zeros((2, 1))
    >>> gradients = lora_backward(np.ones((1, 2)), x, np.eye(2), A, B, 2.0)
    >>> [gradient.tolist() for gradient in gradients]
    [[[1.0, 1.0]], [[0.0, 0.0]], [[6.0], [6.0]]]
    """
    scale = alpha / len(A)
    inputs, grad_rows = x.reshape(-1, W.shape[1]), grad_output.reshape(-1, W.shape[0])
    hidden = inputs @ A.T
    grad_hidden = scale * grad_rows @ B
    grad_x = grad_rows @ W + grad_hidden @ A
    grad_A = grad_hidden.T @ inputs
    grad_B = scale * grad_rows.T @ hidden
    return grad_x.reshape(x.shape), grad_A, grad_B


def merge_lora(W: Array, A: Array, B: Array, alpha: float) -> Array:
    """Return weights for which x @ weights.T equals `lora_forward`.

    >>> merge_lora(np.eye(2), np.array([[1., 1.]]), np.array([[1.], [0.]]), 2.0).tolist()
    [[3.0, 2.0], [0.0, 1.0]]
    """
    return np.asarray(W + alpha / len(A) * B @ A)
