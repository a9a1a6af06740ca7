def brute_force(nums1: list[int], nums2: list[int]) -> list[int]:
    """Find each value in nums2, and scan to its right for a greater one."""
    result = [-1] * len(nums1)
    for i, num in enumerate(nums1):
        for j in range(nums2.index(num) + 1, len(nums2)):
            if nums2[j] > num:
                result[i] = nums2[j]
                break
    return result
