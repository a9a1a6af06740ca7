"""Training loop, level 2: validation and early stopping.

The model is linear: X is (n, d), y is (n,), and the weights w are (d,). The
loss of an example is its squared error, (x @ w - y)², whose gradient is
2·(x @ w - y)·x. Do not modify the arguments.

Constraints: sizes and counts are at least 1, and lr > 0. The tolerance is
1e-6, relative or absolute.

Budget: O(n) time per epoch, with d fixed.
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
    order = rng.permutation(n)
    return [order[start : start + batch_size] for start in range(0, n, batch_size)]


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
    gradient_sum = np.zeros_like(w)
    group_size, loss_sum = 0, 0.0
    for step, batch in enumerate(batches, start=1):
        # Accumulate sums, not means, so that every example has the same weight.
        errors = X[batch] @ w - y[batch]
        loss_sum += float(errors @ errors)
        gradient_sum += 2 * X[batch].T @ errors
        group_size += len(batch)
        if step % accumulation_steps == 0 or step == len(batches):
            w = w - lr * gradient_sum / group_size
            gradient_sum = np.zeros_like(w)
            group_size = 0
    return w, loss_sum / sum(len(batch) for batch in batches)


def fit_model(
    w: Array,
    train: tuple[Array, Array],
    validation: tuple[Array, Array],
    batch_size: int,
    lr: float,
    max_epochs: int,
    patience: int,
    rng: np.random.Generator,
) -> tuple[Array, list[float]]:
    """Train from w; return the best weights and each epoch's validation loss.

    `train` and `validation` are (X, y) pairs. In each epoch, reshuffle the
    training set into minibatches, update after every batch, and then record
    the mean loss on the validation set.

    An epoch improves if its validation loss is strictly lower than that of
    every earlier epoch, so the first always does. Stop after `patience`
    consecutive epochs that do not improve, or after `max_epochs`. The best
    weights are those at the end of the last epoch that improved.

    >>> train = np.ones((1, 1)), np.array([8.])
    >>> validation = np.ones((1, 1)), np.array([6.])
    >>> rng = np.random.default_rng(0)
    >>> w, losses = fit_model(np.zeros(1), train, validation, 1, 0.25, 9, 2, rng)
    >>> w.tolist(), [float(loss) for loss in losses]
    ([6.0], [4.0, 0.0, 1.0, 2.25])
    """
    X, y = train
    X_val, y_val = validation
    best_w, best_loss, stale_epochs = w, np.inf, 0
    losses = []
    for _ in range(max_epochs):
        batches = make_batches(len(X), batch_size, rng)
        w, _ = train_epoch(w, X, y, batches, lr)  # a new array, so best_w needs no copy
        loss = float(np.mean((X_val @ w - y_val) ** 2))
        losses.append(loss)
        if loss < best_loss:
            best_w, best_loss = w, loss
            stale_epochs = 0
        else:
            stale_epochs += 1
            if stale_epochs == patience:
                break
    return best_w, losses
