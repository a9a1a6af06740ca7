from itertools import permutations


def brute_force(nums: list[int]) -> list[list[int]]:
    """Generate the permutations of every length, and keep the sorted ones."""
    sequences = (
        list(sequence) for size in range(len(nums) + 1) for sequence in permutations(nums, size)
    )
    return [sequence for sequence in sequences if sequence == sorted(sequence)]


def bitmask_enumeration(nums: list[int]) -> list[list[int]]:
    """For each mask from 0 to 2^n - 1, include `nums[i]` if bit i is set."""
    return [[x for i, x in enumerate(nums) if mask >> i & 1] for mask in range(2 ** len(nums))]


def iterative(nums: list[int]) -> list[list[int]]:
    """For each element, append a copy of every subset so far, extended by that element."""
    result: list[list[int]] = [[]]
    for num in nums:
        for i in range(len(result)):
            result.append([*result[i], num])
    return result
