from itertools import pairwise


def brute_force(nums: list[int]) -> bool:
    """Compare every pair of elements."""
    for i in range(len(nums)):
        for j in range(i + 1, len(nums)):
            if nums[i] == nums[j]:
                return True
    return False


def sort_and_scan(nums: list[int]) -> bool:
    """Sort the array, so that duplicates are adjacent."""
    return any(a == b for a, b in pairwise(sorted(nums)))
