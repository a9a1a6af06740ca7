from functools import cache


def brute_force(cost: list[int]) -> int:
    """From each stair, recurse on both moves."""

    def min_cost_from(i: int) -> int:
        if i >= len(cost):
            return 0
        return cost[i] + min(min_cost_from(i + 1), min_cost_from(i + 2))

    return min(min_cost_from(0), min_cost_from(1))


def top_down_memoization(cost: list[int]) -> int:
    """Memoize the recursion on the stair's index."""

    @cache
    def min_cost_from(i: int) -> int:
        if i >= len(cost):
            return 0
        return cost[i] + min(min_cost_from(i + 1), min_cost_from(i + 2))

    return min(min_cost_from(0), min_cost_from(1))
