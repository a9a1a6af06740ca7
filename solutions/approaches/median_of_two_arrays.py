def concatenate_and_sort(nums1: list[int], nums2: list[int]) -> float:
    """Sort all the elements, and average the middle two, which coincide for an odd count."""
    nums = sorted(nums1 + nums2)
    return (nums[(len(nums) - 1) // 2] + nums[len(nums) // 2]) / 2


def two_pointers(nums1: list[int], nums2: list[int]) -> float:
    """Merge as far as the middle, keeping only the last two elements."""
    total = len(nums1) + len(nums2)
    i = j = previous = current = 0
    for _ in range(total // 2 + 1):
        if j == len(nums2) or (i < len(nums1) and nums1[i] <= nums2[j]):
            previous, current, i = current, nums1[i], i + 1
        else:
            previous, current, j = current, nums2[j], j + 1
    return float(current) if total % 2 else (previous + current) / 2
