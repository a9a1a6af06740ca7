import numpy as np
from sklearn.neural_network._stochastic_optimizers import AdamOptimizer, SGDOptimizer

from dojo.drill.arrays import random_arrays
from solutions import adam

START, GRADIENTS = random_arrays(3, (20, 3))


def test_momentum_agrees_with_scikit_learn():
    theta, velocity, theirs = START, np.zeros(3), [START.copy()]
    optimiser = SGDOptimizer(theirs, learning_rate_init=0.1, nesterov=False)
    for gradient in GRADIENTS:
        theta, velocity = adam.momentum_step(theta, gradient, velocity, 0.1)
        optimiser.update_params(theirs, [gradient])
        assert np.allclose(theta, theirs[0])


def test_adam_agrees_with_scikit_learn():
    theta, m, v, theirs = START, np.zeros(3), np.zeros(3), [START.copy()]
    # It adds epsilon before the correction, so only a negligible one can be compared.
    optimiser = AdamOptimizer(theirs, learning_rate_init=0.1, epsilon=1e-15)
    for t, gradient in enumerate(GRADIENTS, start=1):
        theta, m, v = adam.adam_step(theta, gradient, m, v, t, 0.1, eps=1e-15)
        optimiser.update_params(theirs, [gradient])
        assert np.allclose(theta, theirs[0])
