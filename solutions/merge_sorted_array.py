"""Merge sorted array.

Budget: O(m + n) time.
"""


def merge_sorted_array(nums1: list[int], m: int, nums2: list[int], n: int) -> None:
    """Merge `nums2` into `nums1` in place, so that `nums1` is sorted.

    `nums1` holds m elements, followed by n zeros as padding.

    Constraints:
    - len(nums1) == m + n and len(nums2) == n
    - 0 <= m, 0 <= n and 1 <= m + n <= 200
    - -10**9 <= nums1[i], nums2[i] <= 10**9
    - `nums1[:m]` and `nums2` are sorted in non-decreasing order

    >>> nums1 = [2, 6, 9, 0, 0]
    >>> merge_sorted_array(nums1, 3, [1, 6], 2)
    >>> nums1
    [1, 2, 6, 6, 9]
    """
    # Merge from the back: the write index i + j + 1 never overwrites an unread element.
    i, j = m - 1, n - 1
    while j >= 0:  # once nums2 is exhausted, the rest of nums1 is already in position
        if i >= 0 and nums1[i] > nums2[j]:
            nums1[i + j + 1] = nums1[i]
            i -= 1
        else:
            nums1[i + j + 1] = nums2[j]
            j -= 1
