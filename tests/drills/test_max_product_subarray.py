from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.max_product_subarray import brute_force

from .support.cases import enumerate_lists


def random_signs(n):
    """1 and -1 at random, around a single 2."""
    nums = Random(n).choices([1, -1], k=n)
    nums[n // 2] = 2
    return nums


def all_ones(n):
    """An array of ones."""
    return [1] * n


def zero_separated(n):
    """Short subarrays separated by zeros."""
    rng = Random(n)
    return [rng.randint(-10, 10) if i % 6 else 0 for i in range(n)]


class TestMaxProductSubarray(Drill):
    inputs = arguments(st.lists(st.integers(-4, 4), min_size=1, max_size=8))
    oracle = brute_force
    edges = {
        "one negative number": [-10],
        "a zero": [0],
        "a zero between negatives": [-2, 0, -1],
        "two non-adjacent negatives": [-2, 3, -4],
        "three negatives": [-2, -3, -4],
        "a product near the limit": [-10, *[10] * 8, -2],
    }
    time = Budget(on=[random_signs, all_ones, zero_separated], sizes=(64, 2048))
    least_space = "1"

    def samples(self):
        return enumerate_lists([0, 2, -1, -3], 4)

    def allows(self, nums):
        if not (1 <= len(nums) <= 20_000 and all(abs(x) <= 10 for x in nums)):
            return False
        products = set()
        for x in nums:
            products = {x, *(x * product for product in products)}
            if not all(-(2**31) <= product < 2**31 for product in products):
                return False
        return True
