"""Training loop, level 1: minibatches and gradient accumulation (训练循环).

The model is linear: X is (n, d), y is (n,), and the weights w are (d,). The
loss of an example is its squared error, (x @ w - y)², whose gradient is
2·(x @ w - y)·x. Do not modify the arguments.

Constraints: sizes and counts are at least 1, and lr > 0. The tolerance is
1e-6, relative or absolute.

Budget: O(n) time per epoch, with d fixed.

You may use numpy.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[Any]


def make_batches(n: int, batch_size: int, rng: np.random.Generator) -> list[Array]:
    """Shuffle the indexes 0 to n - 1, and split them into minibatches.

    Every order must be equally likely, with all randomness from `rng`. Each
    batch has `batch_size` indexes, except that the last may have fewer.

    >>> [len(batch) for batch in make_batches(5, 2, np.random.default_rng(0))]
    [2, 2, 1]
    """
    raise NotImplementedError


def train_epoch(
    w: Array, X: Array, y: Array, batches: list[Array], lr: float, accumulation_steps: int = 1
) -> tuple[Array, float]:
    """Run SGD over `batches`; return the new weights and the training loss.

    Each batch is a non-empty array of row indexes, and their sizes may
    differ. Accumulate gradients over `accumulation_steps` consecutive
    batches, or over those that remain at the end. Then do w -= lr·gradient,
    with the gradient of the mean loss over all the examples in that group.

    The training loss is the mean over the examples in `batches`, each
    evaluated with the weights from before its group's update.

    >>> X, y = np.ones((3, 1)), np.array([1., 1., 4.])
    >>> batches = [np.array([0, 1]), np.array([2])]
    >>> w, loss = train_epoch(np.zeros(1), X, y, batches, 0.25, 2)
    >>> w.tolist(), float(loss)
    ([1.0], 6.0)
    """
    raise NotImplementedError
