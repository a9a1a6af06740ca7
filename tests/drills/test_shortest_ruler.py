from itertools import combinations
from math import comb
from numbers import Integral
from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments, show, stage
from solutions.shortest_ruler import _backtrack


def get_distances(marks):
    return sorted({abs(a - b) for a, b in combinations(marks, 2)})


def three_lengths(n):
    """The three lengths n, 2n + 1 and 3n + 1."""
    return [n, 2 * n + 1, 3 * n + 1]


def three_unrelated_lengths(n):
    """Three lengths, of which none is the sum of the other two."""
    return [n // 3, n + 1, 3 * n]


def many_duplicates(n):
    """The ten lengths of a ruler with five marks, each n times."""
    return get_distances([0, 123_457, 400_009, 777_781, 1_000_000]) * n


class TestShortestRuler(Drill):
    inputs = arguments(st.lists(st.integers(1, 9), min_size=1, max_size=7))
    edges = {
        "the minimum length": [1],
        "one length twice": [3, 3],
        "one mark measures twice": [2, 4],
        "a tuple, longest first": ((7, 4, 3),),
        "more marks than counting suggests": [1, 3, 9],
        "a mark measured leftward from another": [3, 4, 5, 6],
        "a mark that pairs with neither end": [3, 4, 5, 6, 8, 9, 10],
        "a mark at no given length from an end": [1, 4, 6, 9, 11, 12],
        "the longest missing length is not placed first": [1, 2, 3, 4, 5, 6, 9, 12],
    }
    malformed = {"a length of 0": [2, 0]}
    # The slack allows for a search order that depends on the values.
    time = Budget(on=[three_lengths, three_unrelated_lengths], sizes=(30, 300_000), slack=30)
    large = {many_duplicates: 150}

    def samples(self):
        rng = Random(0)
        for end in [*range(10, 25)] * 2:
            lengths = get_distances([0, *rng.sample(range(1, end), 3), end])
            yield rng.sample(lengths, len(lengths) - rng.randrange(3))
        yield get_distances([0, 1, 4, 10, 12, 17])

    def allows(self, lengths):
        if not lengths or not 1 <= min(lengths) <= max(lengths) <= 1_000_000:
            return False
        size = {comb(6, 2): 6, comb(7, 2): 7}.get(len(set(lengths)), 5)
        return bool(_backtrack([0, max(lengths)], set(lengths) - {max(lengths)}, size))

    def check(self, marks, lengths):
        is_list = isinstance(marks, list) and all(isinstance(mark, Integral) for mark in marks)
        assert is_list, "the result must be a list of integer positions"
        assert marks == sorted(set(marks)), "the marks must ascend"
        assert marks[:1] + marks[-1:] == [0, max(lengths)], f"it must run from 0 to {max(lengths)}"
        missing = set(lengths).difference(get_distances(marks))
        assert not missing, f"no two marks are {min(missing)} apart"
        if len(set(lengths)) <= comb(len(marks) - 1, 2):
            best = self.reference(lengths)  # fewer marks might have enough pairs
            assert len(marks) == len(best), f"{show(best)} does it with {len(best)} marks"

    @stage.budget
    def test_prunes_infeasible_branches(self, kata):
        # Most search orders reach these early, so the verdict depends on pruning, not on order.
        for inner in [70, 293, 3575, 54301, 64119], [189, 372, 3902, 346678, 737615]:
            lengths = get_distances([0, *inner, 1_000_000])
            self.check(kata.shortest_ruler(lengths), lengths)
