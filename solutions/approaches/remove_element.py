def filtered_copy(nums: list[int], val: int) -> int:
    """Collect the other elements in a second list, and copy them back."""
    kept = [num for num in nums if num != val]
    for i, num in enumerate(kept):
        nums[i] = num
    return len(kept)


def replace_with_last(nums: list[int], val: int) -> int:
    """Overwrite each `val` with the last element, which takes few writes if `val` is rare."""
    i, length = 0, len(nums)
    while i < length:
        if nums[i] == val:
            length -= 1
            nums[i] = nums[length]
        else:
            i += 1
    return length
