from collections import Counter


def brute_force(nums: list[int]) -> int:
    """Count each element's occurrences with a linear scan."""
    return next(num for num in nums if nums.count(num) == 1)


def hash_map(nums: list[int]) -> int:
    """Count all the occurrences in one pass, and return the value with a count of 1."""
    return next(num for num, count in Counter(nums).items() if count == 1)
