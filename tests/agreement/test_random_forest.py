from random import Random

import pytest
from sklearn.datasets import make_classification
from sklearn.ensemble import RandomForestClassifier
from sklearn.tree import DecisionTreeClassifier

from solutions.random_forest import fit, out_of_bag_error, predict

X, Y = make_classification(150, 6, n_informative=4, n_classes=3, random_state=0)


def as_tree(model):
    """Look up the model's answers, since asking for them row by row is slow."""
    labels = dict(zip(map(bytes, X), model.predict(X).astype(int).tolist()))
    return lambda row: labels[bytes(row)]


@pytest.mark.parametrize("trees", [30, 31])
def test_predictions_and_oob_error_agree_with_scikit_learn(trees):
    # Their trees average class probabilities, which are 0 or 1 in a full-grown tree.
    theirs = RandomForestClassifier(trees, oob_score=True, random_state=0).fit(X, Y)
    members = zip(theirs.estimators_, theirs.estimators_samples_)
    forest = [(as_tree(model), rows.tolist()) for model, rows in members]
    assert [predict(forest, row) for row in X] == theirs.predict(X).tolist()
    assert out_of_bag_error(forest, X, Y) == pytest.approx(1 - theirs.oob_score_)


def test_its_own_samples_give_about_the_same_error():
    def grow(X, y, pick):
        return as_tree(DecisionTreeClassifier(random_state=0).fit(X, y))

    theirs = RandomForestClassifier(100, max_features=None, oob_score=True, random_state=0)
    error = out_of_bag_error(fit(X, Y, grow, 100, X.shape[1], Random(0)), X, Y)
    assert error == pytest.approx(1 - theirs.fit(X, Y).oob_score_, abs=0.1)
