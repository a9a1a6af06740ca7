from itertools import permutations


def brute_force(nums: list[int]) -> str:
    """Concatenate every permutation; all have the same length, so compare them as strings."""
    largest = max("".join(order) for order in permutations(map(str, nums)))
    return largest.lstrip("0") or "0"
