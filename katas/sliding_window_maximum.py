"""Sliding window maximum.

Budget: O(n) time.
"""


def sliding_window_maximum(nums: list[int], k: int) -> list[int]:
    """Return the maximum of each subarray of length `k`, from left to right.

    Constraints:
    - 1 <= k <= len(nums) <= 10**5
    - -10**4 <= nums[i] <= 10**4

    >>> sliding_window_maximum([7, 2, 4, 1, 3, 9], 3)
    [7, 4, 4, 9]
    """
    raise NotImplementedError
