"""Largest number.

Budget: O(n log n) time.
"""

from functools import cmp_to_key


def largest_number(nums: list[int]) -> str:
    """Return the largest number formed by concatenating `nums` in some order.

    Return it as a string, without leading zeros.

    Constraints:
    - 1 <= len(nums) <= 100
    - 0 <= nums[i] <= 10⁹

    >>> largest_number([52, 8, 5, 57])
    '857552'
    """
    ordered = sorted(map(str, nums), key=cmp_to_key(_compare_concatenations))
    return "".join(ordered).lstrip("0") or "0"


def _compare_concatenations(a: str, b: str) -> int:
    # Exchange argument: `a` goes first if swapping the adjacent pair would lower the number.
    return int(b + a) - int(a + b)
