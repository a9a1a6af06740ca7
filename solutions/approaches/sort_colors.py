def insertion_sort(nums: list[int]) -> None:
    """Use a general comparison sort: swap each element left until it is in order."""
    for end in range(1, len(nums)):
        i = end
        while i > 0 and nums[i - 1] > nums[i]:
            nums[i - 1], nums[i] = nums[i], nums[i - 1]
            i -= 1


def counting_sort(nums: list[int]) -> None:
    """Count each color in one pass, then overwrite the array in a second."""
    zeros, ones = nums.count(0), nums.count(1)
    for i in range(len(nums)):
        nums[i] = 0 if i < zeros else 1 if i < zeros + ones else 2
