import numpy as np
from scipy.sparse import csgraph
from sklearn.cluster import KMeans, SpectralClustering
from sklearn.datasets import make_circles
from sklearn.metrics import adjusted_rand_score
from sklearn.metrics.pairwise import rbf_kernel

from solutions.spectral_clustering import cluster, laplacian, similarity

POINTS, RINGS = make_circles(150, factor=0.3, noise=0.005, random_state=0)


def test_the_matrices_agree_with_scikit_learn_and_scipy():
    weights = similarity(POINTS, 0.5)
    assert np.allclose(weights + np.eye(150), rbf_kernel(POINTS, gamma=2))
    assert np.allclose(laplacian(weights), csgraph.laplacian(weights, normed=True))


def test_separates_the_rings_as_scikit_learn_does_and_k_means_does_not():
    ours = cluster(POINTS, 2, 0.125, np.random.default_rng(0))
    theirs = SpectralClustering(2, gamma=32, random_state=0).fit_predict(POINTS)
    assert adjusted_rand_score(ours, theirs) == adjusted_rand_score(ours, RINGS) == 1
    assert adjusted_rand_score(KMeans(2, random_state=0).fit_predict(POINTS), RINGS) < 0.1
