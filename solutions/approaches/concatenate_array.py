def modular_indexing(nums: list[int]) -> list[int]:
    """Treat the array as circular: element i of the result is `nums[i % n]`."""
    n = len(nums)
    return [nums[i % n] for i in range(2 * n)]
