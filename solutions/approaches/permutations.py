from itertools import product


def brute_force(nums: list[int]) -> list[list[int]]:
    """Generate all n^n sequences, and keep those without a repeated element."""
    sequences = product(nums, repeat=len(nums))
    return [list(sequence) for sequence in sequences if len(set(sequence)) == len(nums)]
