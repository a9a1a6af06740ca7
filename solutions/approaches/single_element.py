def linear_search(nums: list[int]) -> int:
    """Scan two elements at a time, until a pair is unequal."""
    for i in range(0, len(nums) - 1, 2):
        if nums[i] != nums[i + 1]:
            return nums[i]
    return nums[-1]
