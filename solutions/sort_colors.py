"""Sort colors.

Budget: O(n) time and O(1) space.
"""


def sort_colors(nums: list[int]) -> None:
    """Sort `nums` in place. Its values 0, 1 and 2 represent three colors.

    Constraints:
    - 1 <= len(nums) <= 300
    - nums[i] is 0, 1 or 2

    >>> nums = [1, 2, 0, 2, 1]
    >>> sort_colors(nums)
    >>> nums
    [0, 1, 1, 2, 2]
    """
    # Dutch national flag. Invariant: nums[:low] are 0, nums[low:mid] are 1,
    # and nums[high + 1 :] are 2.
    low = mid = 0
    high = len(nums) - 1
    while mid <= high:
        if nums[mid] == 0:
            nums[low], nums[mid] = nums[mid], nums[low]
            low += 1
            mid += 1
        elif nums[mid] == 2:
            nums[high], nums[mid] = nums[mid], nums[high]
            high -= 1  # `mid` stays: the swapped-in element is unexamined
        else:
            mid += 1
