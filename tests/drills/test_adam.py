import numpy as np

from dojo.drill import Budget, Drill
from dojo.drill.arrays import random_arrays, sized

ONES, ZEROS = np.ones(3), np.zeros(3)


def make_momentum_case(n, seed=0):
    return *random_arrays(n, n, n, seed=seed), 0.1


def make_adam_case(n, t, seed=0):
    theta, gradient, m, v = random_arrays(n, n, n, n, seed=seed)
    if t == 1:
        m, v = np.zeros(n), np.zeros(n)
    return theta, gradient, m, abs(v), t, 0.1


def large_momentum_state(n):
    """Arrays of n parameters."""
    return make_momentum_case(n)


def large_adam_state(n):
    """Arrays of n parameters."""
    return make_adam_case(n, t=5)


class TestMomentumStep(Drill):
    inputs, draws = sized(make_momentum_case, n=(1, 4)), 15
    edges = {
        "a matrix": make_momentum_case((2, 3)),
        "a non-default beta": (*make_momentum_case(2), 0.5),
        "no momentum": (*make_momentum_case(2), 0.0),
    }
    tolerance = 1e-9
    time = Budget(on=[large_momentum_state], sizes=(16, 256))

    def allows(self, theta, gradient, velocity, rate, beta=0.9):
        return theta.shape == gradient.shape == velocity.shape and rate > 0 and 0 <= beta < 1


class TestAdamStep(Drill):
    inputs, draws = sized(make_adam_case, n=(1, 4), t=(1, 9)), 25
    edges = {
        "a matrix": make_adam_case((2, 3), t=2),
        "tiny gradients": (ONES, np.array([1e-4, -1e-8, 0.0]), ZEROS, ZEROS, 1, 0.1),
        "non-default hyperparameters": (*make_adam_case(2, t=3), 0.5, 0.75, 0.01),
        "both betas are 0": (*make_adam_case(2, t=3), 0.0, 0.0),
        "a large t": make_adam_case(2, t=2000),
    }
    tolerance = 1e-9
    time = Budget(on=[large_adam_state], sizes=(16, 256))

    def allows(self, theta, gradient, m, v, t, rate, beta1=0.9, beta2=0.999, eps=1e-8):
        are_arrays_valid = theta.shape == gradient.shape == m.shape == v.shape and (v >= 0).all()
        return (
            are_arrays_valid
            and t >= 1
            and rate > 0
            and eps > 0
            and 0 <= beta1 < 1
            and 0 <= beta2 < 1
        )
