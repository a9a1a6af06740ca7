import numpy as np

from solutions.logistic_regression import Array


def finite_differences(theta: Array, X: Array, y: Array) -> Array:
    """Estimate each partial derivative by a central difference, as in a gradient check."""

    def compute_loss(weights: Array) -> float:
        return float(np.mean(np.logaddexp(0, (1 - 2 * y) * (X @ weights))))

    step = 1e-5 * max(np.abs(theta).max(), 1 / max(np.abs(X).max(), 1))  # relative to the logits
    differences = [
        compute_loss(theta + delta) - compute_loss(theta - delta)
        for delta in step * np.eye(len(theta))
    ]
    return np.asarray(np.array(differences) / (2 * step))
