"""Subarray sums divisible by k.

Budget: O(n + k) time.
"""


def divisible_subarrays(nums: list[int], k: int) -> int:
    """Count the non-empty contiguous subarrays whose sum is a multiple of k.

    Constraints:
    - 1 <= len(nums) <= 30,000
    - -10**4 <= nums[i] <= 10**4
    - 2 <= k <= 10**4

    >>> divisible_subarrays([2, 1, -4, 7], 3)
    4
    """
    remainder_counts = [0] * k  # of the prefix sums so far
    remainder_counts[0] = 1  # the empty prefix
    remainder = count = 0
    for num in nums:
        remainder = (remainder + num) % k
        count += remainder_counts[remainder]  # equal remainders differ by a multiple of k
        remainder_counts[remainder] += 1
    return count
