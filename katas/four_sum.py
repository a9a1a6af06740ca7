"""Four sum.

Budget: O(n³) time.
"""


def four_sum(nums: list[int], target: int) -> list[list[int]]:
    """Return all unique quadruplets of elements that sum to `target`.

    A quadruplet uses four distinct indices. The quadruplets, and the values
    within a quadruplet, may be in any order.

    Constraints:
    - 1 <= len(nums) <= 200
    - -10**9 <= nums[i], target <= 10**9

    >>> four_sum([3, 1, -2, 1, 4, 0], 5)
    [[-2, 0, 3, 4], [0, 1, 1, 3]]
    """
    raise NotImplementedError
