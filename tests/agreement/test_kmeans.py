from random import Random

import numpy as np
import pytest
from sklearn.cluster import KMeans
from sklearn.datasets import load_iris
from sklearn.metrics.cluster import contingency_matrix

from solutions.kmeans import kmeans, lloyd

from ..drills.support.points import make_points

FLOWERS, SPECIES = (array.tolist() for array in load_iris(return_X_y=True))


@pytest.mark.parametrize("max_iter", [1, 3, 300])
def test_lloyd_agrees_with_scikit_learn(max_iter):
    points = make_points(200, d=3)
    centers, labels = lloyd(points, points[:5], max_iter)
    theirs = KMeans(5, init=points[:5], max_iter=max_iter, tol=0).fit(points)
    assert np.allclose(centers, theirs.cluster_centers_)
    assert labels == theirs.labels_.tolist()


@pytest.mark.parametrize("k", [2, 3])
def test_finds_the_centers_that_scikit_learn_finds_on_iris(k):
    centers, _ = kmeans(FLOWERS, k, Random(0), restarts=20)
    theirs = KMeans(k, n_init=20, random_state=0).fit(FLOWERS)
    assert np.allclose(sorted(centers), sorted(theirs.cluster_centers_.tolist()))


def count_species_by_cluster(k):
    """For each cluster, its numbers of setosa, versicolor and virginica."""
    _, labels = kmeans(FLOWERS, k, Random(0), restarts=20)
    return sorted(contingency_matrix(labels, SPECIES).tolist(), reverse=True)


def test_two_clusters_find_the_two_visible_groups_of_iris():
    assert count_species_by_cluster(2) == [[50, 3, 0], [0, 47, 50]]


def test_three_clusters_do_not_recover_the_species():
    assert count_species_by_cluster(3) == [[50, 0, 0], [0, 48, 14], [0, 2, 36]]
