import pytest
from sklearn.feature_selection import r_regression

from solutions.approaches.collaborative_filtering import brute_force
from solutions.collaborative_filtering import predict_ratings, similarity

from ..drills.test_collaborative_filtering import make_random_ratings


@pytest.mark.parametrize("seed", range(10))
def test_similarity_agrees_with_scikit_learn(seed):
    a, b = make_random_ratings(2, 30, seed).values()
    shared = sorted(a.keys() & b.keys())
    [theirs] = r_regression([[a[item]] for item in shared], [b[item] for item in shared])
    assert similarity(a, b) == pytest.approx(theirs)


@pytest.mark.parametrize("k", [1, 3, 50])
def test_predictions_agree_with_the_formula_item_by_item(k):
    ratings = make_random_ratings(40, 15)
    expected = brute_force(ratings, "u0", k)
    assert predict_ratings(ratings, "u0", k) == pytest.approx(expected)
