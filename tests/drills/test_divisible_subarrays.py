from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.divisible_subarrays import brute_force
from tests.drills.support.arrays import is_valid_array, make_list_strategy, make_random_lists


def make_small_divisor(n):
    """Random values, and k = 2."""
    return Random(n).choices(range(-10_000, 10_001), k=n), 2


def make_large_divisor(n):
    """Random values, and k equal to the length."""
    return Random(n).choices(range(-10_000, 10_001), k=n), n


class TestDivisibleSubarrays(Drill):
    inputs = arguments(make_list_strategy(-9, 9), st.integers(2, 7))
    oracle = brute_force
    edges = {
        "no subarray": ([5], 9),
        "only zeros": ([0, 0, 0], 2),
        "a negative prefix sum": ([-1, 3], 3),
        "opposite prefix sums": ([-1, 2], 3),
        "the minimum and maximum values": ([10_000, -10_000, 1], 10_000),
    }
    time = Budget(
        on=[make_small_divisor, make_large_divisor],
        variables=lambda nums, k: {"n": len(nums), "k": k},
    )
    least_space = "k"

    def samples(self):
        return [(nums, 12) for nums in make_random_lists(range(-50, 51), count=10)]

    def allows(self, nums, k):
        is_valid = is_valid_array(nums, length=(1, 30_000), values=(-10_000, 10_000))
        return is_valid and 2 <= k <= 10_000
