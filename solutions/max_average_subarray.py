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
    max_sum = window_sum = sum(nums[i] for i in range(k))
    for right in range(k, len(nums)):
        window_sum += nums[right] - nums[right - k]  # one element enters and one leaves
        max_sum = max(max_sum, window_sum)
    return max_sum / k
