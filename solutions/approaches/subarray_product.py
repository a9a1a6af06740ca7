def brute_force(nums: list[int], k: int) -> int:
    """From each start index, extend the subarray while its product is less than k."""
    count = 0
    for start in range(len(nums)):
        product = 1
        for end in range(start, len(nums)):
            product *= nums[end]
            if product >= k:
                break
            count += 1
    return count
