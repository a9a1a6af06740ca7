def brute_force(nums: list[int]) -> int:
    """Run a linear search for each integer from 0 to n."""
    return next(num for num in range(len(nums) + 1) if num not in nums)


def hash_set(nums: list[int]) -> int:
    """Take the set difference of the range [0, n] and `nums`."""
    return (set(range(len(nums) + 1)) - set(nums)).pop()


def gauss_sum(nums: list[int]) -> int:
    """Subtract the actual sum from the expected sum, n(n + 1) / 2."""
    n = len(nums)
    return n * (n + 1) // 2 - sum(nums)
