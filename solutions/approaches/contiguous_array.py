def brute_force(nums: list[int]) -> int:
    """Enumerate every subarray, counting its ones as it grows."""
    longest = 0
    for start in range(len(nums)):
        one_count = 0
        for end in range(start, len(nums)):
            one_count += nums[end]
            if 2 * one_count == end - start + 1:
                longest = max(longest, 2 * one_count)
    return longest
