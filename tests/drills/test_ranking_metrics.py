from math import isfinite
from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.ranking_metrics import brute_force

scores = st.sampled_from([0.0, 0.25, 0.5, 1.0, -2.0])
examples = st.lists(st.tuples(st.integers(0, 1), scores), min_size=1, max_size=8)


def unzip_examples(pairs, *rest):
    return [label for label, _ in pairs], [score for _, score in pairs], *rest


def no_ties(n):
    """Balanced labels, with scores that all differ."""
    rng = Random(n)
    return [i % 2 for i in range(n)], [rng.random() for _ in range(n)]


def all_tied(n):
    """Balanced labels, all with one score."""
    return [i % 2 for i in range(n)], [0.5] * n


def median_threshold(n):
    """Balanced labels, with a threshold in the middle."""
    return *no_ties(n), 0.5


def are_examples(labels, scores):
    has_valid_length = 1 <= len(labels) == len(scores) <= 100_000
    return has_valid_length and set(labels) <= {0, 1} and all(map(isfinite, scores))


class TestPrecisionRecallF1(Drill):
    inputs, draws = arguments(examples, scores).map(lambda case: unzip_examples(*case)), 50
    edges = {
        "no predicted positives": ([1, 0], [0.2, 0.1], 0.5),
        "no positive labels": ([0, 0], [0.9, 0.1], 0.5),
        "no true positives": ([0, 1], [0.9, 0.1], 0.5),
        "a score at the threshold": ([1, 1, 0], [0.5, 0.1, 0.7], 0.5),
    }
    tolerance = 1e-6
    time = Budget(on=[median_threshold], sizes=(64, 1024))

    def allows(self, labels, scores, threshold):
        return are_examples(labels, scores)


class TestRocAuc(Drill):
    inputs = examples.map(unzip_examples)
    oracle = brute_force
    edges = {
        "all tied": ([1, 0, 0], [0.5, 0.5, 0.5]),
        "a reversed ranking": ([0, 1], [0.9, 0.1]),
        "nearly tied": ([0, 1, 1, 0], [1e-15, 2e-15, 0.5, 0.5 - 1e-15]),
        "far outside 0 to 1": ([1, 0, 1, 0], [1e300, 1e299, -1.0, -1e300]),
    }
    tolerance = 1e-6
    time = Budget(on=[no_ties, all_tied], sizes=(64, 1024))
    large = {no_ties: 100_000}  # more pairs than 32 bits can count

    def allows(self, labels, scores):
        return are_examples(labels, scores) and set(labels) == {0, 1}
