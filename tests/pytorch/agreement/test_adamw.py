import numpy as np
import torch

from dojo.drill.arrays import random_arrays
from solutions import adamw


def test_step_agrees_with_torch():
    theta, gradients = random_arrays(3, (20, 3))
    parameter, m, v = torch.tensor(theta), np.zeros(3), np.zeros(3)
    optimizer = torch.optim.AdamW([parameter], lr=0.1, weight_decay=0.3, eps=0.01)
    for t, gradient in enumerate(gradients, start=1):
        parameter.grad = torch.tensor(gradient)
        optimizer.step()
        theta, m, v = adamw.apply_adamw(theta, gradient, m, v, t, 0.1, 0.3, eps=0.01)
        assert np.allclose(theta, parameter.numpy())


def test_clipping_agrees_with_torch():
    gradients = list(random_arrays(4, (2, 3)))
    parameters = [torch.tensor(gradient) for gradient in gradients]
    for parameter in parameters:
        parameter.grad = parameter.clone()
    clipped, norm = adamw.clip_by_global_norm(gradients, 1.5)
    assert np.isclose(norm, torch.nn.utils.clip_grad_norm_(parameters, 1.5).item())
    for gradient, parameter in zip(clipped, parameters):
        assert np.allclose(gradient, parameter.grad.numpy())


def test_cosine_decay_agrees_with_torch():
    optimizer = torch.optim.SGD([torch.zeros(1)], lr=0.5)
    scheduler = torch.optim.lr_scheduler.CosineAnnealingLR(optimizer, T_max=7, eta_min=0.1)
    for step in range(3, 11):
        rate = adamw.compute_learning_rate(step, 3, 10, 0.5, 0.1)
        assert np.isclose(rate, scheduler.get_last_lr()[0])
        optimizer.step()
        scheduler.step()
