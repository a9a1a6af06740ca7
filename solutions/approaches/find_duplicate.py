def brute_force(nums: list[int]) -> int:
    """Compare every pair of elements."""
    for i in range(len(nums)):
        for j in range(i + 1, len(nums)):
            if nums[i] == nums[j]:
                return nums[i]
    raise ValueError("nums has no duplicate")


def hash_set(nums: list[int]) -> int:
    """Return the first value that is already in the set of values seen."""
    seen = set()
    for num in nums:
        if num in seen:
            return num
        seen.add(num)
    raise ValueError("nums has no duplicate")


def binary_search_on_values(nums: list[int]) -> int:
    """Find the smallest value v such that more than v elements are at most v."""
    low, high = 1, len(nums) - 1
    while low < high:
        mid = (low + high) // 2
        if sum(num <= mid for num in nums) > mid:
            high = mid
        else:
            low = mid + 1
    return low
