import numpy as np
import pytest
from sklearn.datasets import load_digits
from sklearn.neighbors import KNeighborsClassifier

from solutions.knn import classify, nearest

from ..drills.support.points import make_points


@pytest.mark.parametrize("metric", ["euclidean", "manhattan"])
def test_neighbors_and_votes_agree_with_scikit_learn(metric):
    # Two labels, an odd k and points in general position: the rules for ties differ.
    points, queries = make_points(200, d=4), make_points(20, d=4, seed=1)
    labels = [i % 2 for i in range(200)]
    theirs = KNeighborsClassifier(7, metric=metric).fit(points, labels)
    assert [nearest(points, q, 7, metric) for q in queries] == theirs.kneighbors(queries)[
        1
    ].tolist()
    assert [classify(points, labels, q, 7, metric) for q in queries] == list(
        theirs.predict(queries)
    )


def test_classifies_handwritten_digits_as_scikit_learn_does():
    images, digits = (array.tolist() for array in load_digits(return_X_y=True))
    known, labels, unknown = images[:1000], digits[:1000], images[1000:1100]
    ours = np.array([classify(known, labels, image, 3) for image in unknown])
    theirs = KNeighborsClassifier(3).fit(known, labels)
    has_majority = theirs.predict_proba(unknown).max(axis=1) > 0.5
    assert np.mean(ours == digits[1000:1100]) >= 0.95
    assert np.mean(has_majority) >= 0.95
    assert np.all((ours == theirs.predict(unknown))[has_majority])
