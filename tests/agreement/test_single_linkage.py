import pytest
from sklearn.cluster import AgglomerativeClustering
from sklearn.metrics import rand_score

from solutions.single_linkage import merge_distances, single_linkage

from ..drills.support.points import make_points


@pytest.mark.parametrize("k", [1, 2, 10, 60])
def test_agrees_with_scikit_learn(k):
    points = make_points(100, d=3, seed=k)
    theirs = AgglomerativeClustering(k, linkage="single", compute_distances=True).fit(points)
    assert merge_distances(points) == pytest.approx(theirs.distances_)
    assert rand_score(single_linkage(points, k), theirs.labels_) == 1
