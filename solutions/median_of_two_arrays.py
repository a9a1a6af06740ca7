"""Median of two sorted arrays.

Budget: O(log n) time, for n = len(nums1) + len(nums2).
"""

from math import inf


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
    if len(nums1) > len(nums2):
        nums1, nums2 = nums2, nums1
    half, is_odd = divmod(len(nums1) + len(nums2), 2)

    # Find the partition whose lower half is nums1[:i] and nums2[:half - i].
    left, right = 0, len(nums1)
    while left < right:
        i = (left + right) // 2
        if nums1[i] < nums2[half - i - 1]:
            left = i + 1  # nums1[i] belongs to the lower half
        else:
            right = i
    i, j = left, half - left

    lower_max = max(nums1[i - 1] if i else -inf, nums2[j - 1] if j else -inf)
    upper_min = min(nums1[i] if i < len(nums1) else inf, nums2[j] if j < len(nums2) else inf)
    return float(upper_min) if is_odd else (lower_max + upper_min) / 2
