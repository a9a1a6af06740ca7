def brute_force(nums: list[int], k: int) -> bool:
    """Compare each element with the k elements before it."""
    for j in range(len(nums)):
        for i in range(max(0, j - k), j):
            if nums[i] == nums[j]:
                return True
    return False


def last_index_map(nums: list[int], k: int) -> bool:
    """Map each value to its last index, which is its nearest earlier occurrence."""
    last_index: dict[int, int] = {}
    for i, num in enumerate(nums):
        if num in last_index and i - last_index[num] <= k:
            return True
        last_index[num] = i
    return False
