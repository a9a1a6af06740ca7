def append_and_sort(nums1: list[int], m: int, nums2: list[int], n: int) -> None:
    """Overwrite the padding with `nums2`, and sort."""
    nums1[m:] = nums2
    nums1.sort()


def merge_from_copy(nums1: list[int], m: int, nums2: list[int], n: int) -> None:
    """Copy the elements of `nums1`, and merge from the front, as in merge sort."""
    first = nums1[:m]
    i = j = 0
    for write in range(m + n):
        if j == n or (i < m and first[i] <= nums2[j]):
            nums1[write] = first[i]
            i += 1
        else:
            nums1[write] = nums2[j]
            j += 1
