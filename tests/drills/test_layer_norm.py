import numpy as np

from dojo.drill import Budget, Drill, expect_close
from dojo.drill.arrays import numerical_gradient, random_arrays, sized
from solutions.layer_norm import layer_norm


def make_forward_case(n, d, seed=0, batch=()):
    return random_arrays((*batch, n, d), d, d, seed=seed)


def make_backward_case(n, d, seed=0, batch=()):
    return random_arrays((*batch, n, d), (*batch, n, d), d, seed=seed)


def make_edge_cases(make_case):
    return {
        "three axes": make_case(3, 4, batch=(2,)),
        "four axes": make_case(1, 4, batch=(3, 2)),
        "a large eps": (*make_case(2, 3), 0.5),
    }


def make_budget(make_case):
    def large_batch(n):
        """A batch of n rows with three features."""
        return make_case(n, 3)

    def many_features(n):
        """A batch of three rows with n features."""
        return make_case(3, n)

    def get_dimensions(batch, *_):
        return dict(zip("nd", batch.shape))

    return Budget(on=[large_batch, many_features], sizes=(8, 128), variables=get_dimensions)


def have_valid_shapes(x, gain):
    return x.ndim >= 2 and x.size > 0 and gain.shape == x.shape[-1:]


def estimate_gradients(d_out, x, gain, eps=1e-5):
    def compute_loss(x=x, gain=gain, bias=0):
        return (d_out * layer_norm(x, gain, bias, eps)).sum()

    return (
        numerical_gradient(lambda x: compute_loss(x=x), x),
        numerical_gradient(lambda gain: compute_loss(gain=gain), gain),
        numerical_gradient(lambda bias: compute_loss(bias=bias), np.zeros(len(gain))),
    )


class TestLayerNorm(Drill):
    inputs, draws = sized(make_forward_case, n=(1, 3), d=(1, 5)), 20
    edges = make_edge_cases(make_forward_case) | {
        "a large mean": (np.array([[0.1, 0.2, 0.7]]) + 1e6, np.ones(3), np.zeros(3)),
        "a small variance": (np.array([[0.001, 0.002, 0.007]]), np.ones(3), np.zeros(3)),
    }
    tolerance = 1e-6
    differentiable = True
    time = make_budget(make_forward_case)

    def allows(self, x, gain, bias, eps=1e-5):
        return have_valid_shapes(x, gain) and bias.shape == gain.shape and eps > 0


class TestLayerNormBackward(Drill):
    inputs, draws = sized(make_backward_case, n=(1, 3), d=(1, 5)), 20
    oracle = estimate_gradients
    edges = make_edge_cases(make_backward_case) | {
        "a constant row": (np.array([[1.0, 0.0, -2.0]]), np.ones((1, 3)), np.ones(3)),
    }
    tolerance = 1e-6
    time = make_budget(make_backward_case)

    def allows(self, d_out, x, gain, eps=1e-5):
        return have_valid_shapes(x, gain) and d_out.shape == x.shape and eps > 0

    def test_gradients_are_shift_invariant(self, kata):
        d_out, x, gain = make_backward_case(2, 3)
        expected = estimate_gradients(d_out, x, gain)
        expect_close(kata.layer_norm_backward(d_out, x + 1e6, gain), expected, tolerance=1e-6)
