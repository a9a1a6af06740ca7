from itertools import pairwise


def brute_force(prices: list[int]) -> int:
    """Check every pair of a buy day and a later sell day."""
    max_profit = 0
    for buy in range(len(prices)):
        for sell in range(buy + 1, len(prices)):
            max_profit = max(max_profit, prices[sell] - prices[buy])
    return max_profit


def kadane(prices: list[int]) -> int:
    """Find the maximum subarray sum of the daily price differences."""
    max_profit = profit = 0
    for prev, price in pairwise(prices):
        profit = max(0, profit + price - prev)
        max_profit = max(max_profit, profit)
    return max_profit
