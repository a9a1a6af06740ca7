from collections import defaultdict
from functools import cache
from math import inf


def top_down_memoization(n: int, flights: list[list[int]], src: int, dst: int, k: int) -> int:
    """Try each flight out of a city, and memoize on (city, flights left)."""
    graph = defaultdict(list)
    for a, b, price in flights:
        graph[a].append((b, price))

    @cache
    def get_min_cost(city: int, flights_left: int) -> float:
        if city == dst:
            return 0
        if flights_left == 0:
            return inf
        costs = (price + get_min_cost(b, flights_left - 1) for b, price in graph[city])
        return min(costs, default=inf)

    cost = get_min_cost(src, k + 1)
    return -1 if cost == inf else int(cost)
