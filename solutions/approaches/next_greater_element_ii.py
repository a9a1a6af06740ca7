def brute_force(nums: list[int]) -> list[int]:
    """From each index, scan the other elements in circular order."""
    n = len(nums)
    result = [-1] * n
    for i, num in enumerate(nums):
        for j in range(i + 1, i + n):
            if nums[j % n] > num:
                result[i] = nums[j % n]
                break
    return result
