def brute_force(nums: list[int], k: int) -> int:
    """Enumerate every subarray, keeping a running sum for each start index."""
    count = 0
    for start in range(len(nums)):
        total = 0
        for end in range(start, len(nums)):
            total += nums[end]
            if total == k:
                count += 1
    return count
