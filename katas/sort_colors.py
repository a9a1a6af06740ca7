"""Sort colors.

Budget: O(n) time and O(1) space.

Off limits: `sorted`, `list.sort`.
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
    raise NotImplementedError
