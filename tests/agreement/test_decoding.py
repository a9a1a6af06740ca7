from itertools import product

import numpy as np
from scipy.special import log_softmax, softmax

from solutions import decoding


def test_unfiltered_chances_agree_with_scipy():
    logits = np.random.default_rng(0).normal(size=9)
    assert np.allclose(decoding.token_chances(logits, 0.7), softmax(logits / 0.7))


def test_a_beam_that_drops_nothing_finds_the_likeliest_sequence():
    table = log_softmax(np.random.default_rng(0).normal(size=(4, 7, 3)), axis=2)

    def model(tokens):
        return table[len(tokens), sum(tokens)]

    def score(tokens):
        return sum(model(tokens[:i])[token] for i, token in enumerate(tokens))

    best = max(product(range(3), repeat=4), key=score)
    assert decoding.beam_search(model, 27, 4) == (list(best), score(best))
