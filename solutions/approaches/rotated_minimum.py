def linear_search(nums: list[int]) -> int:
    """Scan every element for the minimum."""
    return min(nums)
