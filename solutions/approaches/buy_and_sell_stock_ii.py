def brute_force(prices: list[int]) -> int:
    """On each day, recurse on both choices: trade, or do nothing."""

    def max_profit(day: int, holding: bool) -> int:
        if day == len(prices):
            return 0
        cash = prices[day] if holding else -prices[day]
        return max(max_profit(day + 1, holding), cash + max_profit(day + 1, not holding))

    return max_profit(0, False)


def state_machine_dp(prices: list[int]) -> int:
    """Track the maximum profit in two states: holding a share, and holding none."""
    holding, free = -prices[0], 0
    for price in prices:
        holding, free = max(holding, free - price), max(free, holding + price)
    return free
