def brute_force(nums: list[int]) -> int:
    """Enumerate every subarray, keeping a running product for each start index."""
    best = nums[0]
    for start in range(len(nums)):
        product = 1
        for end in range(start, len(nums)):
            product *= nums[end]
            best = max(best, product)
    return best
