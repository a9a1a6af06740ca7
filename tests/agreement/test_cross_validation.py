import numpy as np
from sklearn.model_selection import GroupKFold, KFold, StratifiedKFold

from solutions import cross_validation

LABELS = np.random.default_rng(0).integers(0, 7, 101)


def list_fold_sizes(splits, mask=LABELS >= 0):
    return sorted(mask[validation].sum() for _, validation in splits)


def test_k_fold_sizes_agree_with_sklearn():
    splits = cross_validation.split_k_fold(101, 4, np.random.default_rng(0))
    assert list_fold_sizes(splits) == list_fold_sizes(KFold(4).split(LABELS))


def test_class_counts_agree_with_sklearn():
    splits = cross_validation.split_stratified(LABELS, 4, np.random.default_rng(0))
    expected = list(StratifiedKFold(4).split(LABELS, LABELS))
    for mask in np.equal.outer(range(7), LABELS):
        assert list_fold_sizes(splits, mask) == list_fold_sizes(expected, mask)


def test_group_fold_sizes_agree_with_sklearn():
    expected = GroupKFold(3).split(LABELS, groups=LABELS)
    assert list_fold_sizes(cross_validation.split_by_group(LABELS, 3)) == list_fold_sizes(expected)
