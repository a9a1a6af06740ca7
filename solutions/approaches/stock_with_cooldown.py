from functools import cache


def brute_force(prices: list[int]) -> int:
    """On each day, recurse on trading and on waiting; a sale skips the next day."""

    def max_profit(day: int, holding: bool) -> int:
        if day >= len(prices):
            return 0
        wait = max_profit(day + 1, holding)
        if holding:
            return max(wait, max_profit(day + 2, False) + prices[day])
        return max(wait, max_profit(day + 1, True) - prices[day])

    return max_profit(0, False)


def top_down_memoization(prices: list[int]) -> int:
    """Memoize the recursion on the day and on whether a share is held."""

    @cache
    def max_profit(day: int, holding: bool) -> int:
        if day >= len(prices):
            return 0
        wait = max_profit(day + 1, holding)
        if holding:
            return max(wait, max_profit(day + 2, False) + prices[day])
        return max(wait, max_profit(day + 1, True) - prices[day])

    return max_profit(0, False)
