"""Burst balloons.

Budget: O(n³) time.
"""


def burst_balloons(nums: list[int]) -> int:
    """Return the maximum number of coins from bursting all the balloons.

    The balloons are in a row, and you choose the order. Bursting one earns the
    product of its value and those of its two current neighbors, which then
    become adjacent. A missing neighbor counts as 1.

    Constraints:
    - 1 <= len(nums) <= 300
    - 0 <= nums[i] <= 100

    >>> burst_balloons([2, 4, 3])  # 2·4·3 + 1·2·3 + 1·3·1
    33
    """
    raise NotImplementedError
