import math
from collections import deque
from functools import cache


def brute_force(coins: list[int], amount: int) -> int:
    """Try each denomination as the next coin, and recurse on the remaining amount."""

    def min_coins(remaining: int) -> float:
        if remaining == 0:
            return 0
        return 1 + min(
            (min_coins(remaining - coin) for coin in coins if coin <= remaining), default=math.inf
        )

    count = min_coins(amount)
    return -1 if count == math.inf else int(count)


def top_down_memoization(coins: list[int], amount: int) -> int:
    """Memoize the recursion on the remaining amount."""

    @cache
    def min_coins(remaining: int) -> float:
        if remaining == 0:
            return 0
        return 1 + min(
            (min_coins(remaining - coin) for coin in coins if coin <= remaining), default=math.inf
        )

    count = min_coins(amount)
    return -1 if count == math.inf else int(count)


def bfs(coins: list[int], amount: int) -> int:
    """Find the shortest path from 0 to `amount`, with totals as vertices and coins as edges."""
    queue = deque([(0, 0)])
    visited = {0}
    while queue:
        total, count = queue.popleft()
        if total == amount:
            return count
        for coin in coins:
            next_total = total + coin
            if next_total <= amount and next_total not in visited:
                visited.add(next_total)
                queue.append((next_total, count + 1))
    return -1
