"""Climbing stairs.

Budget: O(n) time.
"""


def climbing_stairs(n: int) -> int:
    """Return the number of distinct ways to climb `n` stairs.

    Each move climbs 1 or 2 stairs. Order matters: 1 + 2 and 2 + 1 differ.

    Constraints: 1 <= n <= 45

    >>> climbing_stairs(4)
    5
    """
    prev, curr = 0, 1  # bottom-up DP, keeping only dp[i - 1] and dp[i]
    for _ in range(n):
        prev, curr = curr, prev + curr
    return curr
