def linear_search(nums: list[int], target: int) -> int:
    """Compare every element with the target."""
    return nums.index(target) if target in nums else -1
