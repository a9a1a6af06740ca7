from itertools import accumulate
from operator import mul


def brute_force(nums: list[int]) -> list[int]:
    """For each index, multiply all the other elements."""
    products = [1] * len(nums)
    for i in range(len(nums)):
        for j in range(len(nums)):
            if j != i:
                products[i] *= nums[j]
    return products


def prefix_and_suffix_arrays(nums: list[int]) -> list[int]:
    """Precompute the prefix products and the suffix products in two arrays."""
    prefix = list(accumulate(nums, mul, initial=1))
    suffix = list(accumulate(reversed(nums), mul, initial=1))[::-1]
    return [prefix[i] * suffix[i + 1] for i in range(len(nums))]
