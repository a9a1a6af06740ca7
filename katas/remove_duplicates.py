"""Remove duplicates from a sorted array.

Budget: O(n) time and O(1) space.
"""


def remove_duplicates(nums: list[int]) -> int:
    """Deduplicate `nums` in place, and return the number k of distinct values.

    Afterward `nums[:k]` must hold those values in ascending order. The rest
    of the list is ignored.

    Constraints:
    - 1 <= len(nums) <= 30,000
    - -100 <= nums[i] <= 100
    - `nums` is sorted in non-decreasing order

    >>> nums = [-3, -3, 2, 6, 6, 6]
    >>> k = remove_duplicates(nums)
    >>> k, nums[:k]
    (3, [-3, 2, 6])
    """
    raise NotImplementedError
