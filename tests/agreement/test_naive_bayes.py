from random import Random

import pytest
from sklearn.naive_bayes import CategoricalNB

from solutions.naive_bayes import NaiveBayes


@pytest.mark.parametrize("alpha", [0.1, 1, 5])
@pytest.mark.parametrize("features", [4, 300])
def test_probabilities_agree_with_scikit_learn(alpha, features):
    rng = Random(0)
    rows = [[rng.randrange(2 + j % 4) for j in range(features)] for _ in range(110)]
    rows, queries, labels = rows[:100], rows[100:], rng.choices("aabc", k=100)
    ours, theirs = NaiveBayes(alpha).fit(rows, labels), CategoricalNB(alpha=alpha).fit(rows, labels)
    for query, chances in zip(queries, theirs.predict_proba(queries)):
        assert ours.predict_proba(query) == pytest.approx(dict(zip(theirs.classes_, chances)))
    assert [ours.predict(query) for query in queries] == list(theirs.predict(queries))
