import numpy as np
import torch
import torch.nn.functional as F

from dojo.drill.arrays import random_arrays
from solutions import embedding


def test_lookup_and_gradient_agree_with_torch():
    table, d_out = random_arrays((5, 4), (2, 3, 4))
    tokens, leaf = np.array([[0, 3, 3], [1, 0, 3]]), torch.tensor(table, requires_grad=True)
    output = F.embedding(torch.tensor(tokens), leaf, padding_idx=0)
    output.backward(torch.tensor(d_out))
    assert np.allclose(embedding.embed_tokens(table, tokens), output.detach().numpy())
    assert np.allclose(embedding.embedding_backward(d_out, tokens, 5, 0), leaf.grad.numpy())
