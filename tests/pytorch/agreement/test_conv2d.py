import numpy as np
import torch
import torch.nn.functional as F

from dojo.drill.arrays import random_arrays
from solutions.conv2d import conv2d


def test_conv2d_agrees_with_torch():
    images, kernels = random_arrays((2, 3, 7, 8), (4, 3, 1, 5))
    for stride, padding in [(1, 0), (2, 1), (3, 2)]:
        expected = F.conv2d(torch.tensor(images), torch.tensor(kernels), None, stride, padding)
        np.testing.assert_allclose(
            conv2d(images, kernels, stride, padding), expected.numpy(), atol=1e-12
        )
