import numpy as np
import torch
import torch.nn.functional as F

from dojo.drill.arrays import random_arrays
from solutions import backprop


def test_forward_and_backward_agree_with_autograd():
    X, Y, W1, b1, W2, b2 = random_arrays((4, 2), (4, 3), (2, 5), 5, (5, 3), 3)
    weights = {"W1": W1, "b1": b1 + 0.005, "W2": W2, "b2": b2}
    leaves = {name: torch.tensor(array, requires_grad=True) for name, array in weights.items()}
    hidden = F.linear(torch.tensor(X), leaves["W1"].T, leaves["b1"]).relu()
    output = F.linear(hidden, leaves["W2"].T, leaves["b2"])
    F.mse_loss(output, torch.tensor(Y)).backward()
    assert np.allclose(backprop.forward(X, weights), output.detach().numpy())
    gradients = backprop.backward(X, Y, weights)
    for name, leaf in leaves.items():
        assert np.allclose(gradients[name], leaf.grad.numpy())
