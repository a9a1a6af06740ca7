import numpy as np
import torch
import torch.nn.functional as F

from dojo.drill.arrays import random_arrays
from solutions import online_softmax


def test_tiled_attention_agrees_with_torch():
    arrays = random_arrays((7, 4), (7, 4), (7, 2))
    for causal in False, True:
        expected = F.scaled_dot_product_attention(*map(torch.tensor, arrays), is_causal=causal)
        assert np.allclose(online_softmax.tiled_attention(*arrays, 3, causal), expected.numpy())
