def brute_force(nums: list[int]) -> int:
    """From each start index, scan forward until a zero."""
    longest = 0
    for start in range(len(nums)):
        end = start
        while end < len(nums) and nums[end] == 1:
            end += 1
        longest = max(longest, end - start)
    return longest
