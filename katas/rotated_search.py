"""Search in a rotated sorted array.

Budget: O(log n) time.
"""


def rotated_search(nums: list[int], target: int) -> int:
    """Return the index of `target` in `nums`, or -1 if it is absent.

    `nums` was sorted in ascending order, and then rotated: a prefix, possibly
    empty, was moved to the end.

    Constraints:
    - 1 <= len(nums) <= 5,000, and the values are distinct.
    - -10,000 <= nums[i], target <= 10,000

    >>> rotated_search([11, 14, 20, 3, 8], 3)
    3
    >>> rotated_search([11, 14, 20, 3, 8], 9)
    -1
    """
    raise NotImplementedError
