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
    values = [1, *nums, 1]
    n = len(values)
    # Interval DP: dp[left][right] = maximum coins from the balloons strictly between the two.
    dp = [[0] * n for _ in range(n)]
    for left in reversed(range(n)):
        for right in range(left + 2, n):
            dp[left][right] = max(
                dp[left][last] + values[left] * values[last] * values[right] + dp[last][right]
                for last in range(left + 1, right)  # burst last, so its neighbors are the ends
            )
    return dp[0][-1]
