def search_and_sort(nums: list[int]) -> None:
    """Swap the last element that has a greater one after it with the smallest such, and sort."""
    for i in reversed(range(len(nums))):
        greater = [j for j in range(i + 1, len(nums)) if nums[j] > nums[i]]
        if greater:
            j = min(greater, key=lambda index: nums[index])
            nums[i], nums[j] = nums[j], nums[i]
            nums[i + 1 :] = sorted(nums[i + 1 :])
            return
    nums.sort()
