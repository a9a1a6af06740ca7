from bisect import bisect_left


def brute_force(numbers: list[int], target: int) -> list[int]:
    """Check every pair of indices."""
    for i in range(len(numbers)):
        for j in range(i + 1, len(numbers)):
            if numbers[i] + numbers[j] == target:
                return [i + 1, j + 1]
    return []


def hash_map(numbers: list[int], target: int) -> list[int]:
    """Look up each complement in a hash map, as if the input were not sorted."""
    seen: dict[int, int] = {}
    for i, num in enumerate(numbers, 1):
        if target - num in seen:
            return [seen[target - num], i]
        seen[num] = i
    return []


def binary_search(numbers: list[int], target: int) -> list[int]:
    """Search for each element's complement among the later elements."""
    for i, num in enumerate(numbers):
        j = bisect_left(numbers, target - num, i + 1)
        if j < len(numbers) and numbers[j] == target - num:
            return [i + 1, j + 1]
    return []
