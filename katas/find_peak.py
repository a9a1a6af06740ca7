"""Find a peak element.

Budget: O(log n) time.
"""


def find_peak(nums: list[int]) -> int:
    """Return the index of any element that is greater than its neighbors.

    The first and last elements have only one neighbor each.

    Constraints:
    - 1 <= len(nums) <= 1,000
    - -2³¹ <= nums[i] <= 2³¹ - 1, and adjacent elements differ.

    >>> find_peak([3, 5, 9, 4, 2])
    2
    """
    raise NotImplementedError
