from collections import Counter
from math import isqrt

from hypothesis import strategies as st

from dojo.drill import Budget, Drill
from solutions.approaches.top_k_frequent import brute_force
from tests.drills.support.arrays import (
    is_valid_array,
    make_list_strategy,
    make_random_lists,
    shuffle_copy,
)


def find_valid_k_values(nums):
    """Return the values of k for which the answer is unique."""
    counts = [*sorted(Counter(nums).values(), reverse=True), 0]
    return [k for k in range(1, len(counts)) if counts[k - 1] > counts[k]]


@st.composite
def draw_case(draw):
    nums = draw(make_list_strategy(-2, 3))
    return nums, draw(st.sampled_from(find_valid_k_values(nums)))


def make_large_k(n):
    """Many distinct values, half of which appear twice and form the answer."""
    k = n // 3
    return shuffle_copy([*range(2 * k), *range(0, 2 * k, 2)]), k


def make_distinct_frequencies(n):
    """Values that all have different frequencies, with k = 1."""
    return shuffle_copy(value for value in range(isqrt(2 * n)) for _ in range(value)), 1


class TestTopKFrequent(Drill):
    inputs = draw_case()
    oracle = brute_force
    canonical = sorted
    edges = {
        "a single element": ([0], 1),
        "all equal": ([5, 5, 5], 1),
        "k is the number of distinct values": ([3, 1, 2], 3),
        "a tie within the top k": ([1, 2, 2, 3, 3], 2),
        "the minimum and maximum values": ([10_000, -10_000, 0, 10_000, -10_000], 2),
    }
    time = Budget(on=[make_large_k, make_distinct_frequencies])

    def samples(self):
        return [
            (nums, k)
            for nums in make_random_lists(range(-6, 6), 8)
            for k in find_valid_k_values(nums)
        ]

    def allows(self, nums, k):
        in_range = is_valid_array(nums, length=(1, 100_000), values=(-10_000, 10_000))
        return in_range and k in find_valid_k_values(nums)
