import numpy as np
import torch
import torch.nn.functional as F

from dojo.drill.arrays import random_arrays
from solutions import multi_head_attention


def test_masks_agree_with_torch():
    x, context, *matrices = random_arrays((2, 5, 12), (2, 5, 12), *[(12, 12)] * 4)
    padding_mask = np.array([[0, 0, 1, 0, 1], [0, 1, 0, 0, 0]], bool)
    layer = torch.nn.MultiheadAttention(12, 3, bias=False, batch_first=True)
    layer.in_proj_weight.data = torch.tensor(np.hstack(matrices[:3]).T)
    layer.out_proj.weight.data = torch.tensor(matrices[3].T)
    future = torch.ones(5, 5, dtype=torch.bool).triu(1)
    expected, _ = layer(*map(torch.tensor, (x, context, context, padding_mask)), attn_mask=future)
    weights = dict(zip("QKVO", matrices))
    output = multi_head_attention.multi_head_attention(x, context, weights, 3, padding_mask, True)
    assert np.allclose(output, expected.detach().numpy())


def test_grouped_queries_agree_with_torch():
    arrays = random_arrays((3, 6, 4, 5), (3, 2, 7, 5), (3, 2, 7, 8))
    visible = torch.ones(4, 7, dtype=torch.bool).tril(3).triu(2)
    expected = F.scaled_dot_product_attention(*map(torch.tensor, arrays), visible, enable_gqa=True)
    assert np.allclose(multi_head_attention.grouped_query_attention(*arrays, 2), expected.numpy())
