def linear_search(nums: list[int], target: int) -> list[int]:
    """Scan the array, recording the first match and the latest one."""
    first = last = -1
    for i, num in enumerate(nums):
        if num == target:
            first, last = (i if first == -1 else first), i
    return [first, last]
