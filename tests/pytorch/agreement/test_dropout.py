import numpy as np
import torch
import torch.nn.functional as F

from dojo.drill.arrays import random_arrays
from solutions import dropout


def test_scale_and_gradient_agree_with_torch():
    [d_out] = random_arrays((5, 20))
    x = torch.ones(5, 20, dtype=torch.float64, requires_grad=True)
    expected = F.dropout(x, 0.3)
    expected.backward(torch.tensor(d_out))
    output, _ = dropout.dropout(np.ones((5, 20)), 0.3, np.random.default_rng(0))
    assert np.allclose(np.unique(output), expected.detach().unique().numpy())
    assert np.allclose(
        dropout.dropout_backward(d_out, (expected != 0).numpy(), 0.3), x.grad.numpy()
    )
