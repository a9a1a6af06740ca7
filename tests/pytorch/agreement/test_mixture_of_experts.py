import numpy as np
import torch
import torch.nn.functional as F

from solutions import mixture_of_experts


def test_routing_agrees_with_topk_and_softmax():
    logits = np.random.default_rng(0).normal(size=(5, 7))
    top_logits, expected_experts = torch.tensor(logits).topk(3)
    gates, experts = mixture_of_experts.route_tokens(logits, 3)
    assert experts.tolist() == expected_experts.tolist()
    assert np.allclose(gates, F.softmax(top_logits, dim=1).numpy())
