import numpy as np

from dojo.drill import Budget, Drill
from dojo.drill.arrays import random_arrays, sized

ONES, ZEROS = np.ones(3), np.zeros(3)


def make_step_case(n, t, seed=0):
    theta, gradient, m, v = random_arrays(n, n, n, n, seed=seed)
    if t == 1:
        m, v = np.zeros(n), np.zeros(n)
    return theta, gradient, m, abs(v), t, 0.1


def make_clip_case(count, max_norm, seed=0):
    return list(random_arrays(*[2, (2, 3), (1, 3, 2)][:count], seed=seed)), float(max_norm)


def large_state(n):
    """Arrays of n parameters."""
    return make_step_case(n, t=5)


def large_gradient(n):
    """One gradient of n elements."""
    return list(random_arrays(n)), 1.0


def many_gradients(n):
    """A list of n gradients with one element each."""
    return list(random_arrays(*[1] * n)), 1.0


class TestApplyAdamw(Drill):
    inputs, draws = sized(make_step_case, n=(1, 4), t=(1, 9)), 20
    edges = {
        "a zero gradient leaves only the decay": (ONES, ZEROS, ZEROS, ZEROS, 1, 0.1, 0.5),
        "no weight decay": (*make_step_case(2, t=3), 0.0),
        "a learning rate of 0": (*make_step_case(2, t=3)[:-1], 0.0),
        "a matrix": make_step_case((2, 3), t=2),
        "tiny gradients": (ONES, np.array([1e-4, -1e-8, 0.0]), ZEROS, ZEROS, 1, 0.1),
        "non-default hyperparameters": (*make_step_case(2, t=3), 0.3, 0.5, 0.75, 0.01),
        "a large t": make_step_case(2, t=2000),
    }
    tolerance = 1e-9
    time = Budget(on=[large_state], sizes=(16, 256))

    def allows(
        self, theta, gradient, m, v, t, rate, weight_decay=0.01, beta1=0.9, beta2=0.999, eps=1e-8
    ):
        return (
            theta.shape == gradient.shape == m.shape == v.shape
            and theta.size > 0
            and min(v.min(), t - 1, rate, weight_decay, beta1, beta2) >= 0
            and max(beta1, beta2) < 1
            and eps > 0
        )


class TestClipByGlobalNorm(Drill):
    inputs, draws = sized(make_clip_case, count=(1, 3), max_norm=(1, 5)), 20
    edges = {
        "zero gradients": ([ZEROS, np.zeros((1, 2))], 1.0),
        "a norm below max_norm": ([np.array([0.3, -0.4])], 1.0),
        "a norm equal to max_norm": ([np.array([3.0, -4.0])], 5.0),
        "only the global norm exceeds max_norm": ([np.array([3.0]), np.array([-4.0])], 4.5),
        "a max_norm below 1": ([np.array([0.3, -0.4])], 0.25),
        "large gradients": ([np.array([3e9, -4e9]), ONES], 1.0),
    }
    tolerance = 1e-5
    time = Budget(on=[large_gradient, many_gradients], sizes=(64, 1024))

    def allows(self, gradients, max_norm):
        return len(gradients) > 0 and all(each.size for each in gradients) and max_norm >= 0.1


class TestComputeLearningRate(Drill):
    edges = {
        "no warm-up": (0, 0, 10, 0.5),
        "the default min_rate": (7, 2, 10, 0.5),
        "long after total_steps": (1000, 2, 10, 0.5, 0.1),
        "a realistic schedule": (30_000, 2000, 100_000, 3e-4, 3e-5),
    }
    tolerance = 1e-9

    def samples(self):
        return [(step, warmup, 8, 0.5, 0.1) for warmup in (0, 3, 7) for step in range(11)]

    def allows(self, step, warmup_steps, total_steps, max_rate, min_rate=0.0):
        return step >= 0 and 0 <= warmup_steps < total_steps and 0 <= min_rate <= max_rate
