from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments, in_any_order
from solutions.approaches.four_sum import brute_force
from tests.drills.support.arrays import (
    is_valid_array,
    make_list_strategy,
    make_random_lists,
    shuffle_copy,
)


def make_no_quadruplets(n):
    """Even numbers centered on zero, and an odd target."""
    return shuffle_copy(2 * i for i in range(-n // 2, n // 2)), 1


def make_many_quadruplets(n):
    """Consecutive integers centered on zero."""
    return shuffle_copy(range(-n // 2, n // 2)), 0


def make_equal_values(n):
    """Equal values, any four of which sum to the target."""
    return [2] * n, 8


class TestFourSum(Drill):
    inputs = arguments(make_list_strategy(-3, 3, min_size=4), st.integers(-4, 4))
    oracle = brute_force
    canonical = in_any_order
    edges = {
        "a single element": ([0], 0),
        "three elements": ([0, 0, 0], 0),
        "four equal values": ([1, 1, 1, 1], 4),
        "six equal values": ([1] * 6, 4),
        "every element exceeds the target": ([-5, -4, -3, -2, 1], -14),
        "the sum overflows 32 bits": ([10**9] * 4, 4 * 10**9 - 2**32),
        "the minimum and maximum values": ([-(10**9), 10**9, 10**9, 0], 10**9),
    }
    time = Budget(on=[make_no_quadruplets, make_many_quadruplets, make_equal_values], sizes=(7, 56))

    def samples(self):
        return [(nums[1:13], nums[0]) for nums in make_random_lists(range(-6, 7), count=10)]

    def allows(self, nums, target):
        is_valid = is_valid_array(nums, length=(1, 200), values=(-(10**9), 10**9))
        return is_valid and abs(target) <= 10**9
