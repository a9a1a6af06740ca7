"""Maximum product subarray.

Budget: O(n) time.
"""


def max_product_subarray(nums: list[int]) -> int:
    """Return the maximum product of a non-empty contiguous subarray.

    Constraints:
    - 1 <= len(nums) <= 20,000
    - -10 <= nums[i] <= 10
    - the product of every subarray fits in a signed 32-bit integer

    >>> max_product_subarray([3, 0, -2, 2, -3, -1])
    12
    """
    raise NotImplementedError
