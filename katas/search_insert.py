"""Search insert position.

Budget: O(log n) time.
"""


def search_insert(nums: list[int], target: int) -> int:
    """Return the index of `target`, or where inserting it keeps `nums` sorted.

    Constraints:
    - 1 <= len(nums) <= 10,000
    - `nums` is sorted in ascending order, and its values are distinct.
    - -10,000 <= nums[i], target <= 10,000

    >>> search_insert([2, 5, 9, 12], 9)
    2
    >>> search_insert([2, 5, 9, 12], 3)
    1
    """
    raise NotImplementedError
