def brute_force(nums: list[int]) -> int:
    """Enumerate every subarray, keeping a running sum for each start index."""
    best = nums[0]
    for start in range(len(nums)):
        total = 0
        for end in range(start, len(nums)):
            total += nums[end]
            best = max(best, total)
    return best
