from bisect import bisect_left


def linear_search(nums: list[int], target: int) -> int:
    """Compare every element with the target."""
    return nums.index(target) if target in nums else -1


def two_binary_searches(nums: list[int], target: int) -> int:
    """Binary search for the pivot, then in the sorted run that can contain the target."""
    pivot = bisect_left(nums, True, key=lambda num: num <= nums[-1])
    start, stop = (pivot, len(nums)) if target <= nums[-1] else (0, pivot)
    index = bisect_left(nums, target, start, stop)
    return index if nums[index] == target else -1
