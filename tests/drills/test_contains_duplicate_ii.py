from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from dojo.drill.shapes import shuffled
from solutions.approaches.contains_duplicate_ii import brute_force
from tests.drills.support.arrays import is_valid_array, make_list_strategy


def make_distinct_values(n):
    """Distinct values, with k half the length."""
    return shuffled(n), n // 2


def make_distant_pairs(n):
    """Every value twice, k + 1 indices apart."""
    return shuffled(n // 2) * 2, n // 2 - 1


def make_short_cycle(n):
    """Three values in a repeating cycle, with k = 2."""
    return [i % 3 for i in range(n)], 2


class TestContainsDuplicateII(Drill):
    inputs = arguments(make_list_strategy(-3, 3), st.integers(0, 5))
    oracle = brute_force
    edges = {
        "k is 0": ([4, 4], 0),
        "k exceeds the length": ([4, 4], 100_000),
        "no duplicate, with the maximum k": ([10**9, -(10**9)], 100_000),
        "only the last two occurrences are close": ([1, 0, 2, 1, 1], 1),
        "only the middle occurrences are close": ([1, 0, 1, 1, 2, 1], 1),
    }
    time = Budget(on=[make_distinct_values, make_distant_pairs, make_short_cycle])

    def allows(self, nums, k):
        return is_valid_array(nums, (1, 100_000), (-(10**9), 10**9)) and 0 <= k <= 100_000
