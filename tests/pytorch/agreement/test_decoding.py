import numpy as np
import torch
import torch.nn.functional as F

from solutions.decoding import token_chances


def test_temperature_and_top_k_agree_with_torch():
    """PyTorch has neither nucleus sampling nor beam search."""
    logits = np.random.default_rng(0).normal(size=9)
    values, ids = torch.tensor(logits).topk(4)
    expected = np.zeros(9)
    expected[ids.numpy()] = F.softmax(values / 0.7, dim=0).numpy()
    assert np.allclose(token_chances(logits, 0.7, top_k=4), expected)
