def brute_force(nums: list[int], target: int) -> int:
    """Check every triplet of indices."""
    closest = nums[0] + nums[1] + nums[2]
    for i in range(len(nums)):
        for j in range(i + 1, len(nums)):
            for k in range(j + 1, len(nums)):
                total = nums[i] + nums[j] + nums[k]
                if abs(total - target) < abs(closest - target):
                    closest = total
    return closest
