from collections import Counter
from itertools import combinations

from hypothesis import strategies as st

from dojo.drill import MAX_CACHED_INT, Budget, Drill
from solutions.approaches.two_sum import brute_force
from tests.drills.support.arrays import (
    is_in_range,
    is_valid_array,
    make_list_strategy,
    make_random_lists,
    shuffle_copy,
)

VALUE_RANGE = (-(10**9), 10**9)
MIN_UNCACHED_INT = MAX_CACHED_INT + 1  # equal ints from here up can be distinct objects


def find_unique_pair_sums(nums):
    """Return the sums that exactly one pair has."""
    sums = Counter(map(sum, combinations(nums, 2)))
    return [total for total, pair_count in sums.items() if pair_count == 1]


@st.composite
def draw_case(draw):
    nums = draw(make_list_strategy(-9, 9, min_size=2).filter(find_unique_pair_sums))
    return nums, draw(st.sampled_from(find_unique_pair_sums(nums)))


def make_pair_at_end(n):
    """Ascending values, with the pair at the last two indices."""
    return list(range(n)), 2 * n - 3


def make_pair_in_middle(n):
    """Shuffled values, with the pair at indices n/3 and 2n/3."""
    nums = shuffle_copy(range(0, 4 * n, 4))
    nums[n // 3], nums[2 * n // 3] = 2 * n + 1, 2 * n + 5
    return nums, 4 * n + 6


class TestTwoSum(Drill):
    inputs = draw_case()
    oracle = brute_force
    canonical = sorted
    edges = {
        "two equal numbers": ([3, 3], 6),
        "half the target, once": ([3, 1, 5], 6),
        "half the target, at a large index": ([*range(20, 20 + MIN_UNCACHED_INT), 3, 1, 5], 6),
        "a large number twice": ([MIN_UNCACHED_INT, 7, MAX_CACHED_INT + 1], 2 * MIN_UNCACHED_INT),
        "two zeros": ([0, 4, 0], 0),
        "negative numbers": ([-1, -5, -3], -8),
        "a number above the target": ([9, 1, -4], 5),
        "the minimum and maximum values": ([10**9, 7, -(10**9)], 0),
    }
    time = Budget(on=[make_pair_at_end, make_pair_in_middle])

    def samples(self):
        return [
            (nums, find_unique_pair_sums(nums)[0]) for nums in make_random_lists(range(-999, 999))
        ]

    def allows(self, nums, target):
        counts = Counter(nums)
        ordered_pair_count = sum(counts[target - x] - (x + x == target) for x in nums)
        in_range = is_valid_array(nums, length=(2, 10_000), values=VALUE_RANGE) and is_in_range(
            target, VALUE_RANGE
        )
        return in_range and ordered_pair_count == 2
