from collections import Counter


def brute_force(nums: list[int]) -> int:
    """Count each element's occurrences with a separate linear scan."""
    return next(num for num in nums if nums.count(num) > len(nums) // 2)


def sort_and_take_median(nums: list[int]) -> int:
    """In sorted order, the majority element must occupy the middle index."""
    return sorted(nums)[len(nums) // 2]


def hash_map(nums: list[int]) -> int:
    """Count the frequencies in a hash map, and return the most frequent value."""
    counts = Counter(nums)
    return max(counts, key=lambda num: counts[num])
