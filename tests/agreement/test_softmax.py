import numpy as np
from scipy import special
from sklearn.metrics import log_loss

from dojo.drill.arrays import random_arrays
from solutions import softmax


def test_softmax_agrees_with_scipy():
    [logits] = random_arrays((2, 3, 4))
    for axis in range(3):
        for scaled in (logits, 5000 * logits):
            assert np.allclose(softmax.softmax(scaled, axis), special.softmax(scaled, axis))


def test_cross_entropy_agrees_with_scikit_learn():
    [logits], labels = random_arrays((5, 3)), np.array([0, 2, 1, 1, 0])
    expected = log_loss(labels, special.softmax(logits, axis=1))
    assert np.isclose(softmax.cross_entropy(logits, labels), expected)
