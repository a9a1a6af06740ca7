def linear_search(nums: list[int]) -> int:
    """Return the first index whose successor is smaller, or else the last index."""
    for i in range(len(nums) - 1):
        if nums[i] > nums[i + 1]:
            return i
    return len(nums) - 1
