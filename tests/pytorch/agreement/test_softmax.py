import numpy as np
import torch
import torch.nn.functional as F

from dojo.drill.arrays import random_arrays
from solutions import softmax


def test_softmax_agrees_with_torch():
    [logits] = random_arrays((2, 3, 4))
    for axis in range(3):
        for scaled in (logits, 5000 * logits):
            assert np.allclose(
                softmax.softmax(scaled, axis), torch.tensor(scaled).softmax(axis).numpy()
            )


def test_cross_entropy_and_its_gradient_agree_with_torch():
    [logits], labels = random_arrays((5, 3)), np.array([0, 2, 1, 1, 0])
    leaf = torch.tensor(logits, requires_grad=True)
    loss = F.cross_entropy(leaf, torch.tensor(labels))
    loss.backward()
    assert np.isclose(softmax.cross_entropy(logits, labels), loss.item())
    assert np.allclose(softmax.cross_entropy_gradient(logits, labels), leaf.grad.numpy())
