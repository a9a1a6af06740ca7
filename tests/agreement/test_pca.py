import numpy as np
from sklearn.decomposition import PCA

from solutions import pca


def test_agrees_with_scikit_learn():
    X = np.random.default_rng(0).normal(size=(60, 3))
    model = PCA(2).fit(X)
    components, variances = pca.principal_components(X, 2)
    assert np.allclose(variances, model.explained_variance_)
    assert np.allclose(pca.reconstruct(X, components), model.inverse_transform(model.transform(X)))
