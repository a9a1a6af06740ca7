"""Majority element.

Budget: O(n) time.
"""


def majority_element(nums: list[int]) -> int:
    """Return the value that appears more than len(nums) / 2 times.

    Constraints:
    - 1 <= len(nums) <= 50,000
    - -10**9 <= nums[i] <= 10**9
    - a majority element always exists

    >>> majority_element([6, 2, 6, 6, 9])
    6
    """
    raise NotImplementedError
