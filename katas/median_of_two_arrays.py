"""Median of two sorted arrays.

Budget: O(log n) time, for n = len(nums1) + len(nums2).
"""


def median_of_two_arrays(nums1: list[int], nums2: list[int]) -> float:
    """Return the median of all the elements of both arrays.

    For an even count, that is the mean of the two middle elements.

    Constraints:
    - 0 <= len(nums1), len(nums2) <= 1,000, and at least one is non-empty.
    - Each array is sorted in non-decreasing order.
    - -10⁶ <= nums1[i], nums2[i] <= 10⁶

    >>> median_of_two_arrays([1, 4, 9], [7])
    5.5
    """
    raise NotImplementedError
