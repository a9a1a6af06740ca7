from functools import cache


def brute_force(amount: int, coins: list[int]) -> int:
    """Recurse on both choices: use the current denomination again, or move to the next."""

    def count_ways(i: int, remaining: int) -> int:
        if remaining <= 0 or i == len(coins):
            return int(remaining == 0)
        return count_ways(i, remaining - coins[i]) + count_ways(i + 1, remaining)

    return count_ways(0, amount)


def top_down_memoization(amount: int, coins: list[int]) -> int:
    """Memoize the recursion on the denomination's index and the remaining amount."""

    @cache
    def count_ways(i: int, remaining: int) -> int:
        if remaining <= 0 or i == len(coins):
            return int(remaining == 0)
        return count_ways(i, remaining - coins[i]) + count_ways(i + 1, remaining)

    return count_ways(0, amount)
