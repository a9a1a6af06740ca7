import numpy as np

from dojo.drill import Budget, Drill, expect_close, stage
from dojo.drill.arrays import random_arrays, sized
from solutions.approaches.backprop import finite_differences

SIZES = {"n": (1, 4), "d": (1, 3), "h": (1, 5), "k": (1, 3)}


def make_backward_case(n, d, h, k, seed=0):
    X, Y, W1, b1, W2, b2 = random_arrays((n, d), (n, k), (d, h), h, (h, k), k, seed=seed)
    # X @ W1 + b1 is a multiple of 0.01, so the offset keeps every pre-activation nonzero.
    return X, Y, {"W1": W1, "b1": (b1 + 0.005).round(3), "W2": W2, "b2": b2}


def make_forward_case(**sizes):
    X, _, weights = make_backward_case(**sizes)
    return X, weights


def is_valid_network(X, weights):
    if X.ndim != 2 or weights.keys() != {"W1", "b1", "W2", "b2"}:
        return False
    (n, d), h, k = X.shape, weights["b1"].size, weights["b2"].size
    shapes = {name: weight.shape for name, weight in weights.items()}
    return (
        shapes == {"W1": (d, h), "b1": (h,), "W2": (h, k), "b2": (k,)}
        and min(n, d, h, k) >= 1
        and np.all(X @ weights["W1"] + weights["b1"])
    )


def make_budget(make_case):
    def large_batch(n):
        """A batch of n rows."""
        return make_case(n=n, d=2, h=4, k=3)

    def wide_hidden_layer(n):
        """A network of n hidden units."""
        return make_case(n=4, d=2, h=n, k=3)

    def wide_input_and_output(n):
        """A network of n inputs and n outputs."""
        return make_case(n=4, d=n, h=4, k=n)

    def get_dimensions(X, *rest):
        h, k = rest[-1]["W2"].shape
        return {"n": len(X), "d": X.shape[1], "h": h, "k": k}

    return Budget(
        on=[large_batch, wide_hidden_layer, wide_input_and_output],
        sizes=(8, 128),
        variables=get_dimensions,
    )


class TestForward(Drill):
    inputs, draws = sized(make_forward_case, **SIZES), 20
    edges = {"all dimensions differ": make_forward_case(n=4, d=2, h=5, k=3)}
    tolerance = 1e-6
    differentiable = True
    time = make_budget(make_forward_case)

    def allows(self, X, weights):
        return is_valid_network(X, weights)


class TestBackward(Drill):
    inputs, draws = sized(make_backward_case, **SIZES), 20
    oracle = finite_differences
    edges = {"all dimensions differ": make_backward_case(n=4, d=2, h=5, k=3)}
    tolerance = 1e-6
    time = make_budget(make_backward_case)

    def allows(self, X, Y, weights):
        return is_valid_network(X, weights) and Y.shape == (len(X), len(weights["b2"]))

    @stage.budget
    def test_tiny_positive_preactivation_passes_the_gradient(self, kata):
        """Finite differences cross ReLU's kink here, so this runs after the time budget."""
        X, Y, weights = make_backward_case(n=1, d=1, h=2, k=1)
        weights |= {"W1": np.zeros((1, 2)), "b1": np.array([1e-12, -1e-12])}
        expect_close(kata.backward(X, Y, weights), self.reference(X, Y, weights), tolerance=1e-6)
