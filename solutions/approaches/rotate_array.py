from math import gcd


def brute_force(nums: list[int], k: int) -> None:
    """Rotate by one step, k times."""
    for _ in range(k % len(nums)):
        previous = nums[-1]
        for i in range(len(nums)):
            nums[i], previous = previous, nums[i]


def extra_array(nums: list[int], k: int) -> None:
    """Copy the array, and write element i to index (i + k) % n."""
    for i, num in enumerate(nums.copy()):
        nums[(i + k) % len(nums)] = num


def cyclic_replacement(nums: list[int], k: int) -> None:
    """Move each element directly to its final index, along each of the gcd(n, k) cycles."""
    n = len(nums)
    cycle_count = gcd(n, k)
    for start in range(cycle_count):
        i, displaced = start, nums[start]
        for _ in range(n // cycle_count):
            i = (i + k) % n
            nums[i], displaced = displaced, nums[i]
