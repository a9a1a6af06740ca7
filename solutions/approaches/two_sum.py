def brute_force(nums: list[int], target: int) -> list[int]:
    """Check every pair of indices."""
    for i in range(len(nums)):
        for j in range(i + 1, len(nums)):
            if nums[i] + nums[j] == target:
                return [i, j]
    return []


def sort_and_two_pointers(nums: list[int], target: int) -> list[int]:
    """Sort the indices by value, then move two pointers inward from both ends."""
    order = sorted(range(len(nums)), key=lambda i: nums[i])
    left, right = 0, len(nums) - 1
    while (total := nums[order[left]] + nums[order[right]]) != target:
        if total < target:
            left += 1
        else:
            right -= 1
    return [order[left], order[right]]
