"""Binary search in a sorted array.

Budget: O(log n) time.

Off limits: `bisect`.
"""


def binary_search(nums: list[int], target: int) -> int:
    """Return the index of `target` in `nums`, or -1 if it is absent.

    Constraints:
    - 1 <= len(nums) <= 10,000
    - `nums` is sorted in ascending order, and its values are distinct.
    - -9,999 <= nums[i], target <= 9,999

    >>> binary_search([-4, 1, 6, 8, 15], 8)
    3
    >>> binary_search([-4, 1, 6, 8, 15], 7)
    -1
    """
    raise NotImplementedError
