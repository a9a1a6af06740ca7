import numpy as np
from scipy.stats import zscore

from dojo.drill.arrays import random_arrays
from solutions.layer_norm import layer_norm


def test_agrees_with_scipy():
    x, gain, bias = random_arrays((2, 3, 5), 5, 5)
    assert np.allclose(layer_norm(x, gain, bias, eps=1e-12), gain * zscore(x, axis=-1) + bias)
