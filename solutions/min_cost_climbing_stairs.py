"""Min cost climbing stairs.

Budget: O(n) time.
"""


def min_cost_climbing_stairs(cost: list[int]) -> int:
    """Return the minimum total cost to climb past the last stair.

    Start on stair 0 or stair 1. On stair i you pay cost[i], and then climb
    either one or two stairs.

    Constraints:
    - 2 <= len(cost) <= 1,000
    - 0 <= cost[i] <= 999

    >>> min_cost_climbing_stairs([4, 2, 7, 1, 3, 9])  # stairs 1, 3 and 4
    6
    """
    prev = curr = 0  # 1D DP: the minimum costs to reach and pay for the last two stairs
    for stair_cost in cost:
        prev, curr = curr, min(prev, curr) + stair_cost
    return min(prev, curr)
