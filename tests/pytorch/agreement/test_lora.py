import numpy as np
import torch
import torch.nn.functional as F

from dojo.drill.arrays import random_arrays
from solutions import lora


def test_forward_and_backward_agree_with_a_merged_linear_layer():
    grad_output, *arrays = random_arrays((6, 3, 4), (6, 3, 5), (4, 5), (2, 5), (4, 2))
    x, W, A, B = (torch.tensor(array, requires_grad=True) for array in arrays)
    output = F.linear(x, W + 1.5 * B @ A)
    output.backward(torch.tensor(grad_output))
    assert np.allclose(lora.lora_forward(*arrays, 3.0), output.detach().numpy())
    for gradient, leaf in zip(
        lora.lora_backward(grad_output, *arrays, 3.0), (x, A, B), strict=True
    ):
        assert np.allclose(gradient, leaf.grad.numpy())
