"""Maximum subarray.

Budget: O(n) time.
"""


def max_subarray(nums: list[int]) -> int:
    """Return the maximum sum of a non-empty contiguous subarray.

    Constraints:
    - 1 <= len(nums) <= 100,000
    - -10,000 <= nums[i] <= 10,000

    >>> max_subarray([2, -3, 4, -1, 2])
    5
    """
    best = ending_here = nums[0]
    for i in range(1, len(nums)):
        ending_here = max(ending_here, 0) + nums[i]  # Kadane: drop a negative prefix
        best = max(best, ending_here)
    return best
