import numpy as np
import torch

from dojo.drill.arrays import random_arrays
from solutions import adam

START, GRADIENTS = random_arrays(3, (20, 3))


def run_optimizer(optimizer_class, **options):
    """Yield the parameters after each step."""
    parameter = torch.tensor(START)
    optimizer = optimizer_class([parameter], lr=0.1, **options)
    for gradient in GRADIENTS:
        parameter.grad = torch.tensor(gradient)
        optimizer.step()
        yield parameter.numpy()


def test_momentum_agrees_with_torch():
    theta, velocity = START, np.zeros(3)
    for gradient, expected in zip(GRADIENTS, run_optimizer(torch.optim.SGD, momentum=0.9)):
        theta, velocity = adam.momentum_step(theta, gradient, velocity, 0.1)
        assert np.allclose(theta, expected)


def test_adam_agrees_with_torch():
    theta, m, v = START, np.zeros(3), np.zeros(3)
    for t, expected in enumerate(run_optimizer(torch.optim.Adam, eps=0.01), start=1):
        theta, m, v = adam.adam_step(theta, GRADIENTS[t - 1], m, v, t, 0.1, eps=0.01)
        assert np.allclose(theta, expected)
