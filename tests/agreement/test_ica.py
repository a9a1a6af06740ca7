import numpy as np
import pytest
from sklearn.decomposition import FastICA

from solutions.ica import unmix


@pytest.mark.parametrize("seed", range(10))
def test_finds_the_sources_that_scikit_learn_finds(seed):
    rng = np.random.default_rng(seed)
    X = rng.laplace(size=(2000, 4)) @ rng.normal(size=(4, 4)) + 5
    theirs = FastICA(random_state=0, tol=1e-8).fit_transform(X)
    correlations = np.corrcoef(theirs.T, unmix(X, rng).T)[:4, 4:]
    assert abs(correlations).max(axis=1).min() > 0.999
