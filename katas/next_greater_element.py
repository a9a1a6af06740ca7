"""Next greater element.

Budget: O(n) time, for n = len(nums1) + len(nums2).
"""


def next_greater_element(nums1: list[int], nums2: list[int]) -> list[int]:
    """For each value of `nums1`, return its next greater element in `nums2`.

    That is the first greater value to its right in `nums2`, or -1 if none is.

    Constraints:
    - 1 <= len(nums1) <= len(nums2) <= 1,000
    - each list has distinct values from 0 to 10**4
    - every value of `nums1` is in `nums2`

    >>> next_greater_element([2, 8, 5], [5, 2, 3, 8, 6])
    [3, -1, 8]
    """
    raise NotImplementedError
