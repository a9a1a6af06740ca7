"""Largest number.

Budget: O(n log n) time.
"""


def largest_number(nums: list[int]) -> str:
    """Return the largest number formed by concatenating `nums` in some order.

    Return it as a string, without leading zeros.

    Constraints:
    - 1 <= len(nums) <= 100
    - 0 <= nums[i] <= 10⁹

    >>> largest_number([52, 8, 5, 57])
    '857552'
    """
    raise NotImplementedError
