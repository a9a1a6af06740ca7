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

    def rob_linear(indices: range) -> int:
        prev, curr = 0, 0
        for i in indices:
            prev, curr = curr, max(curr, prev + nums[i])
        return curr

    n = len(nums)
    if n == 1:
        return nums[0]
    # The first or the last house is skipped, which reduces the circle to two linear DPs.
    return max(rob_linear(range(1, n)), rob_linear(range(n - 1)))
