from itertools import pairwise


def brute_force(nums: list[int]) -> int:
    """Extend a sequence from every element, even from the middle of a longer one."""
    values = set(nums)
    longest = 0
    for start in nums:
        length = 1
        while start + length in values:
            length += 1
        longest = max(longest, length)
    return longest


def sort_and_scan(nums: list[int]) -> int:
    """Sort the distinct values, so that each sequence is a contiguous subarray."""
    longest = length = 1 if nums else 0
    for a, b in pairwise(sorted(set(nums))):
        length = length + 1 if b == a + 1 else 1
        longest = max(longest, length)
    return longest
