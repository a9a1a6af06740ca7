from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.equal_partition import brute_force


def odd_target(n):
    """Even numbers, half of whose total is odd."""
    nums = [2 + 2 * (i % 12) for i in range(n)]
    if sum(nums) % 4 == 0:
        nums[0] += 2
    return nums


def large_numbers(minimum):
    """Eight numbers of about the same size."""
    return [minimum + i for i in range(8)]


def all_maximum(n):
    """The maximum value, repeated."""
    return [100] * n


def get_variables(nums):
    return {"n": len(nums), "s": sum(nums)}


class TestEqualPartition(Drill):
    inputs = arguments(st.lists(st.integers(1, 9), min_size=1, max_size=7))
    oracle = brute_force
    edges = {
        "one number": [2],
        "two equal numbers": [100, 100],
        "an odd total": [1, 2],
        "a number may not be used twice": [1, 2, 5],
        "the greedy choice, largest first, fails": [3, 3, 2, 2, 2],
        # In any order, a sum unreachable from a late index may be reachable from an earlier one.
        "a repeated sum, skipping first": [4, 4, 3, 1, 2],
        "a repeated sum, taking first": [1, 9, 3, 4, 1, 6],
        "a repeated sum, largest first": [13, 9, 9, 5, 4, 4, 3, 1],
        "a repeated sum, smallest first": [3, 5, 5, 7, 8, 8, 11, 13],
    }
    time = [
        Budget(on=[odd_target], sizes=(8, 56), variables=get_variables),
        Budget(on=[large_numbers], sizes=(6, 93), variables=get_variables),
    ]
    large = {all_maximum: 200}

    def samples(self):
        rng = Random(0)
        for _ in range(10):
            nums = rng.choices(range(1, 40), k=7)
            yield [*nums, 2 - sum(nums) % 2]

    def allows(self, nums):
        return 1 <= len(nums) <= 200 and all(1 <= x <= 100 for x in nums)
