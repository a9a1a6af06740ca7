def brute_force(nums: list[int], k: int) -> int:
    """From each start index, extend the subarray while it has at most k zeros."""
    longest = 0
    for start in range(len(nums)):
        zero_count = 0
        for end in range(start, len(nums)):
            zero_count += nums[end] == 0
            if zero_count > k:
                break
            longest = max(longest, end - start + 1)
    return longest
