def square_and_sort(nums: list[int]) -> list[int]:
    """Square every element and sort, ignoring that the input is sorted."""
    return sorted(num * num for num in nums)
