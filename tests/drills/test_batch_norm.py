import numpy as np

from dojo.drill import Budget, Drill, expect_close
from dojo.drill.arrays import numerical_gradient, random_arrays, sized
from solutions.batch_norm import batch_norm

ONE, ZERO = np.ones(1), np.zeros(1)
COLUMN = np.array([[0.1], [0.2], [0.7]])


def make_forward_case(batch, channels, training=True, seed=0, spatial=()):
    *arrays, running_var = random_arrays((batch, channels, *spatial), *[channels] * 4, seed=seed)
    return *arrays, abs(running_var), bool(training)


def make_backward_case(batch, channels, seed=0, spatial=()):
    shape = batch, channels, *spatial
    return random_arrays(shape, shape, channels, seed=seed)


def make_edge_cases(make_case):
    return {
        "one spatial axis": make_case(2, 3, spatial=(4,)),
        "a batch of one image": make_case(1, 2, spatial=(3, 4)),
        "three spatial axes": make_case(2, 2, spatial=(1, 3, 2)),
    }


def make_budget(make_case):
    def large_batch(n):
        """A large batch with two channels."""
        return make_case(n, 2)

    return Budget(on=[large_batch], sizes=(8, 128), variables=lambda x, *_: {"n": x.size})


def have_valid_shapes(x, parameters, training):
    return (
        x.ndim >= 2
        and x.size > 0
        and all(parameter.shape == (x.shape[1],) for parameter in parameters)
        and (x.size > x.shape[1] or not training)
    )


def estimate_gradients(d_out, x, gain, eps=1e-5):
    zeros = np.zeros(len(gain))

    def compute_loss(x=x, gain=gain, bias=zeros):
        return (d_out * batch_norm(x, gain, bias, zeros, zeros, True, eps=eps)[0]).sum()

    return (
        numerical_gradient(lambda x: compute_loss(x=x), x),
        numerical_gradient(lambda gain: compute_loss(gain=gain), gain),
        numerical_gradient(lambda bias: compute_loss(bias=bias), zeros),
    )


class TestBatchNorm(Drill):
    inputs, draws = sized(make_forward_case, batch=(2, 4), channels=(1, 3), training=(0, 1)), 20
    edges = make_edge_cases(make_forward_case) | {
        "evaluation of one example": make_forward_case(1, 3, training=False),
        "evaluation of images": make_forward_case(2, 3, training=False, spatial=(1, 4)),
        "non-default momentum and eps": (*make_forward_case(3, 2), 0.75, 0.5),
        "a large eps in evaluation": (*make_forward_case(3, 2, training=False), 0.1, 0.5),
        "a momentum of 0": (*make_forward_case(3, 2), 0.0),
        "a large mean": (COLUMN + 1e6, ONE, ZERO, ZERO, ONE, True),
        "a small variance": (COLUMN / 100, ONE, ZERO, ZERO, ONE, True),
    }
    tolerance = 1e-6
    differentiable = ["x", "gain", "bias"]
    time = make_budget(make_forward_case)

    def allows(self, x, gain, bias, running_mean, running_var, training, momentum=0.1, eps=1e-5):
        return (
            have_valid_shapes(x, [gain, bias, running_mean, running_var], training)
            and running_var.min() >= 0
            and 0 <= momentum <= 1
            and eps > 0
        )


class TestBatchNormBackward(Drill):
    inputs, draws = sized(make_backward_case, batch=(2, 4), channels=(1, 3)), 12
    oracle = estimate_gradients
    edges = make_edge_cases(make_backward_case) | {
        "a large eps": (*make_backward_case(3, 2), 0.5),
        "a constant channel": (COLUMN, np.ones((3, 1)), ONE),
    }
    tolerance = 1e-6
    time = make_budget(make_backward_case)

    def allows(self, d_out, x, gain, eps=1e-5):
        return have_valid_shapes(x, [gain], training=True) and d_out.shape == x.shape and eps > 0

    def test_gradients_are_shift_invariant(self, kata):
        d_out, x, gain = make_backward_case(3, 2)
        expected = estimate_gradients(d_out, x, gain)
        expect_close(kata.batch_norm_backward(d_out, x + 1e6, gain), expected, tolerance=1e-6)
