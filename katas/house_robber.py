"""House robber.

Budget: O(n) time.
"""


def house_robber(nums: list[int]) -> int:
    """Return the maximum amount you can rob from a row of houses.

    House i holds nums[i]. You may not rob two adjacent houses.

    Constraints:
    - 1 <= len(nums) <= 100
    - 0 <= nums[i] <= 400

    >>> house_robber([6, 2, 3, 8, 1])
    14
    """
    raise NotImplementedError
