"""Maximum average subarray.

Budget: O(n) time.
"""


def max_average_subarray(nums: list[int], k: int) -> float:
    """Return the maximum average of a contiguous subarray of length `k`.

    An error of up to 10**-5 is accepted.

    Constraints:
    - 1 <= k <= len(nums) <= 10**5
    - -10**4 <= nums[i] <= 10**4

    >>> max_average_subarray([6, -4, 5, 2, 1], 2)  # [5, 2]
    3.5
    """
    raise NotImplementedError
