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
    prev, curr = 0, 0  # bottom-up DP over prefixes, keeping only dp[i - 1] and dp[i]
    for amount in nums:
        prev, curr = curr, max(curr, prev + amount)
    return curr
