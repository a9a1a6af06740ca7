"""A number's place in a rotated sorted list.

Budget: O(log n) time.
"""


def rotated_search(nums: list[int], target: int) -> int:
    """Return the index of `target` in `nums`, or -1 if it is not there.

    The list was in rising order, until some numbers, perhaps none, were moved
    from its front to its back. There are 1 to 5,000 different numbers. They
    and the target are from -10,000 to 10,000.

    >>> rotated_search([11, 14, 20, 3, 8], 3)
    3
    >>> rotated_search([11, 14, 20, 3, 8], 9)
    -1
    """
    low, high = 0, len(nums) - 1
    while low <= high:
        middle = (low + high) // 2
        if nums[middle] == target:
            return middle
        # One half is in order, and its two ends say whether the target belongs in it.
        if nums[low] <= nums[middle]:
            go_left = nums[low] <= target < nums[middle]
        else:
            go_left = not nums[middle] < target <= nums[high]
        if go_left:
            high = middle - 1
        else:
            low = middle + 1
    return -1
