import numpy as np

from dojo.drill import Budget, Drill
from dojo.drill.arrays import random_arrays, sized

TINY = np.array([[4e-12, 2e-12], [2e-12, 5e-12]])  # detects jitter added to the diagonal


def make_gaussian(d, seed=0):
    mean, root = random_arrays(d, (d, d), seed=seed)
    return mean, (root @ root.T + np.eye(d)).round(2)


def sample_indices(d, count, seed):
    return np.random.default_rng(seed).permutation(d)[:count].tolist()


def make_marginal_case(d, count, seed):
    return *make_gaussian(d, seed), sample_indices(d, count, seed)


def make_conditional_case(d, count, seed=0):
    known = sample_indices(d, min(count, d - 1), seed)
    return *make_gaussian(d, seed), known, *random_arrays(len(known), seed=seed + 1)


def make_observations(n, d, seed=0):
    _, noise = make_gaussian(d, seed + 1)
    return *make_gaussian(d, seed), noise, *random_arrays((n, d), seed=seed + 2)


def many_observations(n):
    """A table of n observations of two variables."""
    return make_observations(n, 2)


def is_valid_gaussian(mean, cov):
    is_symmetric = cov.shape == (len(mean), len(mean)) and np.allclose(cov, cov.T)
    return is_symmetric and np.linalg.eigvalsh(cov).min() > 0


def are_indices(chosen, d):
    return len(set(chosen) & set(range(d))) == len(chosen) >= 1


class TestMarginal(Drill):
    inputs, draws = sized(make_marginal_case, d=(1, 5), count=(1, 4)), 20
    edges = {"out of order": (*make_gaussian(3), [2, 0])}
    tolerance = 1e-6

    def allows(self, mean, cov, keep):
        return is_valid_gaussian(mean, cov) and are_indices(keep, len(mean))


class TestConditional(Drill):
    inputs, draws = sized(make_conditional_case, d=(2, 5), count=(1, 3)), 20
    edges = {
        "out of order": (*make_gaussian(5), [3, 1], np.array([1.0, -2.0])),
        # A set of small integers is in order only until they outgrow its table.
        "many variables": (*make_gaussian(9), [0, 2, 3, 4, 5, 6, 7], np.ones(7)),
        "tiny variances": (np.zeros(2), TINY, [0], np.ones(1)),
    }
    tolerance = 1e-6

    def allows(self, mean, cov, known, values):
        has_valid_shape = are_indices(known, len(mean)) and len(values) == len(known) < len(mean)
        return has_valid_shape and is_valid_gaussian(mean, cov)


class TestEstimateMean(Drill):
    inputs, draws = sized(make_observations, n=(1, 4), d=(1, 3)), 20
    edges = {
        "every size differs": make_observations(2, 3),
        "tiny variances": (np.zeros(2), TINY, TINY, np.ones((1, 2))),
    }
    tolerance = 1e-6
    time = Budget(on=[many_observations], sizes=(4, 64))

    def allows(self, mean, cov, noise, rows):
        has_valid_shape = len(rows) >= 1 and rows.shape[1] == len(mean)
        return has_valid_shape and is_valid_gaussian(mean, cov) and is_valid_gaussian(mean, noise)
