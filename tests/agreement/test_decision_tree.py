import numpy as np
from sklearn.metrics import mutual_info_score
from sklearn.tree import DecisionTreeClassifier

from solutions import decision_tree


def test_agrees_with_scikit_learn():
    X = np.random.default_rng(0).normal(size=(60, 3))
    y = (X.sum(axis=1) > 0).astype(int)
    model = DecisionTreeClassifier(max_depth=1).fit(X, y)
    column, threshold = decision_tree.best_split(X, y)
    assert np.array_equal(X[:, column] <= threshold, model.apply(X) == 1)
    assert np.isclose(decision_tree.gini(y), model.tree_.impurity[0])


def test_information_agrees_with_scikit_learn():
    values, y = np.random.default_rng(0).integers(4, size=(2, 60))
    assert np.isclose(decision_tree.entropy(y), mutual_info_score(y, y) / np.log(2))
    ratio = mutual_info_score(values, y) / mutual_info_score(values, values)
    assert np.isclose(decision_tree.gain_ratio(values, y), ratio)
