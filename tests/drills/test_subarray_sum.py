from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.subarray_sum import brute_force
from tests.drills.support.arrays import is_valid_array, make_list_strategy, make_random_lists


def make_distinct_prefixes(n):
    """Positive values, so that every prefix sum is distinct, and a large k."""
    return Random(n).choices(range(1, 10), k=n), 2 * n


def make_zeros(n):
    """Only zeros, so that every subarray counts."""
    return [0] * n, 0


def make_mixed_signs(n):
    """Random positive and negative values."""
    return Random(n).choices(range(-1000, 1001), k=n), 7


class TestSubarraySum(Drill):
    inputs = arguments(make_list_strategy(-3, 3), st.integers(-4, 4))
    oracle = brute_force
    edges = {
        "the whole array": ([1, 2], 3),
        "the empty subarray does not count": ([1], 0),
        "a repeated prefix sum": ([0, 0, 0], 0),
        "the sum exceeds k and then drops": ([5, -3], 2),
        "the minimum and maximum values": ([1000, -1000, 1000], 1000),
        "the maximum k": ([1000], 10**7),
    }
    time = Budget(on=[make_distinct_prefixes, make_zeros, make_mixed_signs])

    def samples(self):
        return [(nums[1:], nums[0]) for nums in make_random_lists(range(-4, 5), count=10)]

    def allows(self, nums, k):
        return is_valid_array(nums, length=(1, 20_000), values=(-1000, 1000)) and abs(k) <= 10**7
