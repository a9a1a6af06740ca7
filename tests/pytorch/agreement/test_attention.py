import numpy as np
import torch
import torch.nn.functional as F

from dojo.drill.arrays import random_arrays
from solutions import attention


def test_attention_agrees_with_torch():
    arrays = random_arrays((5, 4), (5, 4), (5, 3))
    for causal in (False, True):
        expected = F.scaled_dot_product_attention(*map(torch.tensor, arrays), is_causal=causal)
        assert np.allclose(attention.attention(*arrays, causal), expected.numpy())


def test_self_attention_and_cached_steps_agree_with_the_torch_module():
    X, *matrices = random_arrays((5, 6), *[(6, 6)] * 4)
    weights = dict(zip("QKVO", matrices))
    module = torch.nn.MultiheadAttention(6, num_heads=2, bias=False, dtype=torch.float64)
    module.in_proj_weight.data = torch.tensor(np.hstack(matrices[:3]).T)
    module.out_proj.weight.data = torch.tensor(weights["O"].T)
    is_future = torch.ones(5, 5, dtype=torch.bool).triu(1)
    expected = module(*[torch.tensor(X)] * 3, attn_mask=is_future)[0].detach().numpy()
    assert np.allclose(attention.self_attention(X, weights, 2), expected)
    keys = values = np.empty((0, 6))
    for x, expected_row in zip(X, expected):
        row, keys, values = attention.cached_step(x, keys, values, weights, 2)
        assert np.allclose(row, expected_row)
