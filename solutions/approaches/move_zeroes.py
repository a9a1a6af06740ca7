def filtered_copy(nums: list[int]) -> None:
    """Collect the nonzero elements in a second list, and copy them back with padding."""
    nonzero = [num for num in nums if num != 0]
    nums[:] = nonzero + [0] * (len(nums) - len(nonzero))


def compact_and_fill(nums: list[int]) -> None:
    """Copy the nonzero elements to the front in one pass, and fill the rest with zeros."""
    write = 0
    for num in nums:
        if num != 0:
            nums[write] = num
            write += 1
    for i in range(write, len(nums)):
        nums[i] = 0
