"""Two sum.

Budget: O(n) time.
"""


def two_sum(nums: list[int], target: int) -> list[int]:
    """Return the indices of the two elements that sum to `target`.

    The two indices must be distinct, and may be in either order.

    Constraints:
    - 2 <= len(nums) <= 10**4
    - -10**9 <= nums[i], target <= 10**9
    - exactly one valid pair exists

    >>> two_sum([8, 5, 1, 9], 10)
    [2, 3]
    """
    raise NotImplementedError
