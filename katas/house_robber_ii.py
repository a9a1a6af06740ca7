"""House robber II.

Budget: O(n) time.
"""


def house_robber_ii(nums: list[int]) -> int:
    """Return the maximum amount you can rob from a circle of houses.

    House i holds nums[i]. You may not rob two adjacent houses, and the last
    house is adjacent to the first.

    Constraints:
    - 1 <= len(nums) <= 100
    - 0 <= nums[i] <= 1,000

    >>> house_robber_ii([6, 2, 3, 1, 8])
    11
    >>> house_robber_ii([4])
    4
    """
    raise NotImplementedError
