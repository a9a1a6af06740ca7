import numpy as np
import torch
import torch.nn.functional as F

from dojo.drill.arrays import random_arrays
from solutions import layer_norm


def test_forward_and_backward_agree_with_torch():
    d_out, *arrays = random_arrays((2, 3, 4), (2, 3, 4), 4, 4)
    x, gain, bias = leaves = [torch.tensor(array, requires_grad=True) for array in arrays]
    output = F.layer_norm(x, (4,), gain, bias, eps=0.01)
    (output * torch.tensor(d_out)).sum().backward()
    assert np.allclose(layer_norm.layer_norm(*arrays, eps=0.01), output.detach().numpy())
    gradients = layer_norm.layer_norm_backward(d_out, *arrays[:2], eps=0.01)
    for gradient, leaf in zip(gradients, leaves, strict=True):
        assert np.allclose(gradient, leaf.grad.numpy())
