import numpy as np
from scipy.special import softmax

from dojo.drill.arrays import random_arrays
from solutions.attention import attention


def test_each_query_agrees_with_scipy_on_the_keys_that_it_sees():
    Q, K, V = random_arrays((5, 4), (5, 4), (5, 3))
    for i, row in enumerate(attention(Q, K, V, causal=True)):
        assert np.allclose(row, softmax(K[: i + 1] @ Q[i] / 2) @ V[: i + 1])
