from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments

from .support.arrays import is_valid_array


def small_numbers(n):
    """Small numbers, and a target that many sign choices reach."""
    nums = [1 + i % 3 for i in range(n)]
    return nums, sum(nums) % 2


def unreachable_target(n):
    """Even numbers, and a target of the same parity that no sign choice reaches."""
    return [2] * n, 2 - 2 * (n % 2)


def spread_numbers(maximum):
    """Ten numbers, spread from 1 up to a maximum."""
    nums = [1 + (maximum - 1) * i**2 // 81 for i in range(10)]
    return nums, sum(nums) % 2


def random_numbers(n):
    """Random numbers up to 50."""
    nums = Random(n).choices(range(51), k=n)
    return nums, -sum(nums[:3]) + sum(nums[3:])


def get_variables(nums, target):
    return {"n": len(nums), "s": sum(nums)}


class TestTargetSum(Drill):
    inputs = arguments(st.lists(st.integers(0, 4), min_size=1, max_size=6), st.integers(-6, 6))
    edges = {
        "a zero has two signs": ([0], 0),
        "leading zeros": ([0, 0, 0, 1], 1),
        "the wrong parity": ([1, 2], 2),
        "a target above the sum": ([2], 1000),
        "a target below the negated sum": ([2], -1000),
        "the maximum sum": ([1000], 1000),
        "the minimum sum": ([999, 1], -1000),
    }
    # The slack admits meet in the middle, which is as fast as the DP for 20 numbers.
    time = [
        Budget(
            on=[small_numbers, unreachable_target], sizes=(4, 20), slack=10, variables=get_variables
        ),
        Budget(on=[spread_numbers], sizes=(8, 128), variables=get_variables),
    ]
    large = {random_numbers: 16}

    def samples(self):
        return map(random_numbers, range(4, 10))

    def allows(self, nums, target):
        return is_valid_array(nums, (1, 20), (0, 1000)) and max(sum(nums), abs(target)) <= 1000
