def linear_search(nums: list[int], target: int) -> int:
    """Count the elements that are less than the target."""
    return sum(num < target for num in nums)
