import numpy as np
from sklearn.metrics import precision_recall_fscore_support, roc_auc_score

from solutions.ranking_metrics import precision_recall_f1, roc_auc


def test_agrees_with_scikit_learn():
    rng = np.random.default_rng(0)
    labels = rng.integers(2, size=200)
    scores = (labels + rng.normal(size=200)).round(1)  # with many ties
    lists = labels.tolist(), scores.tolist()
    assert np.isclose(roc_auc(*lists), roc_auc_score(labels, scores))
    for threshold in (-9, 0.5, 9):
        theirs = precision_recall_fscore_support(
            labels, scores >= threshold, average="binary", zero_division=0
        )
        assert np.allclose(precision_recall_f1(*lists, threshold), theirs[:3])
