import numpy as np
from scipy.stats import chisquare

from solutions.speculative_decoding import verify_draft


def test_first_token_follows_the_target_distribution():
    rng = np.random.default_rng(0)
    q, p = np.array([[0.5, 0.3, 0.2, 0.0]]), np.array([[0.1, 0.4, 0.2, 0.3]] * 2)
    tokens = [verify_draft([token], q, p, rng)[0] for token in rng.choice(4, 3000, p=q[0])]
    assert chisquare(np.bincount(tokens), 3000 * p[0]).pvalue > 0.001
