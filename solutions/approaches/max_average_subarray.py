from itertools import accumulate


def brute_force(nums: list[int], k: int) -> float:
    """Sum each subarray of length k from scratch."""
    starts = range(len(nums) - k + 1)
    return max(sum(nums[i] for i in range(start, start + k)) for start in starts) / k


def prefix_sums(nums: list[int], k: int) -> float:
    """Compute the sum of each subarray as the difference of two prefix sums."""
    prefix = list(accumulate(nums, initial=0))
    return max(prefix[end] - prefix[end - k] for end in range(k, len(prefix))) / k
