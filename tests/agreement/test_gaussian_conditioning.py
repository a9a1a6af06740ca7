import numpy as np
from scipy.stats import multivariate_normal

from dojo.drill.arrays import random_arrays
from solutions.gaussian_conditioning import conditional, estimate_mean, marginal

MEAN, A, B, POINTS = random_arrays(5, (5, 5), (5, 5), (3, 5))
COV, NOISE = A @ A.T + np.eye(5), B @ B.T + np.eye(5)
log_density = multivariate_normal.logpdf


def test_the_joint_density_is_the_marginal_times_the_conditional():
    known, rest = [3, 0], [1, 2, 4]
    for x in POINTS:
        first = log_density(x[known], *marginal(MEAN, COV, known))
        second = log_density(x[rest], *conditional(MEAN, COV, known, x[known]))
        assert np.isclose(first + second, log_density(x, MEAN, COV))


def test_the_posterior_is_in_proportion_to_the_prior_times_the_likelihood():
    [rows] = random_arrays((4, 5), seed=1)
    joint = [log_density(x, MEAN, COV) + log_density(rows, x, NOISE).sum() for x in POINTS]
    posterior = log_density(POINTS, *estimate_mean(MEAN, COV, NOISE, rows))
    assert np.ptp(posterior - joint) < 1e-9
