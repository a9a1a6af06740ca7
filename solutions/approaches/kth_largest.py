import random


def repeated_selection(nums: list[int], k: int) -> int:
    """Remove the maximum k - 1 times, and return the next one."""
    remaining = nums.copy()
    for _ in range(k - 1):
        remaining.remove(max(remaining))
    return max(remaining)


def sort_and_index(nums: list[int], k: int) -> int:
    """Sort, and return the kth element from the end."""
    return sorted(nums)[-k]


def randomized_quickselect(nums: list[int], k: int) -> int:
    """Partition three ways around a random pivot, and continue in the part that has rank k."""
    while True:
        pivot = random.choice(nums)
        greater = [num for num in nums if num > pivot]
        less = [num for num in nums if num < pivot]
        at_least_count = len(nums) - len(less)
        if k <= len(greater):
            nums = greater
        elif k > at_least_count:
            nums, k = less, k - at_least_count
        else:
            return pivot
