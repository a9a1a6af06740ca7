import numpy as np
import torch
import torch.nn.functional as F

from dojo.drill.arrays import random_arrays
from solutions import transformer_block


def test_block_agrees_with_torch():
    names = [*"QKVO", "gate", "up", "down", "attention_norm", "mlp_norm"]
    x, *arrays = random_arrays((4, 6), *[(6, 6)] * 4, (6, 5), (6, 5), (5, 6), 6, 6)
    Q, K, V, output, gate, up, down, attention_gain, mlp_gain = map(torch.tensor, arrays)
    z = F.rms_norm(torch.tensor(x), (6,), attention_gain, eps=1e-6)
    heads = [(z @ matrix).view(4, 2, 3).transpose(0, 1) for matrix in (Q, K, V)]
    attended = F.scaled_dot_product_attention(*heads, is_causal=True)
    hidden = torch.tensor(x) + attended.transpose(0, 1).flatten(1) @ output
    z = F.rms_norm(hidden, (6,), mlp_gain, eps=1e-6)
    expected = hidden + (F.silu(z @ gate) * (z @ up)) @ down
    result = transformer_block.transformer_block(x, dict(zip(names, arrays)), 2)
    assert np.allclose(result, expected.numpy())
