import numpy as np
import pytest
import torch
import torch.nn.functional as F

from dojo.drill.arrays import random_arrays
from solutions import batch_norm


@pytest.mark.parametrize("training", [False, True])
def test_output_and_running_statistics_agree_with_torch(training):
    x, gain, bias, mean, variance = random_arrays((2, 3, 4, 5), 3, 3, 3, 3)
    statistics = torch.tensor(mean), torch.tensor(variance**2)
    output = F.batch_norm(
        torch.tensor(x), *statistics, torch.tensor(gain), torch.tensor(bias), training
    )
    results = batch_norm.batch_norm(x, gain, bias, mean, variance**2, training)
    for result, expected in zip(results, [output, *statistics], strict=True):
        assert np.allclose(result, expected.numpy())


def test_gradients_agree_with_torch():
    d_out, *arrays = random_arrays((2, 3, 4), (2, 3, 4), 3, 3)
    x, gain, bias = leaves = [torch.tensor(array, requires_grad=True) for array in arrays]
    F.batch_norm(x, None, None, gain, bias, training=True).backward(torch.tensor(d_out))
    gradients = batch_norm.batch_norm_backward(d_out, *arrays[:2])
    for gradient, leaf in zip(gradients, leaves, strict=True):
        assert np.allclose(gradient, leaf.grad.numpy())
