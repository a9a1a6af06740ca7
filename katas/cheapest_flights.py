"""Cheapest flights within k stops.

Budget: O(k·(n + E)) time, for n cities and E flights.
"""


def cheapest_flights(n: int, flights: list[list[int]], src: int, dst: int, k: int) -> int:
    """Return the lowest price from `src` to `dst` with at most k stops, or -1.

    The cities are 0 to n - 1, and [a, b, price] is a one-way flight from a
    to b. A stop is a city between `src` and `dst`.

    Constraints:
    - 2 <= n <= 100, 0 <= k < n, and src != dst
    - There are 0 to n·(n - 1)/2 flights, with a != b and no (a, b) repeated.
    - 1 <= price <= 10,000

    >>> cheapest_flights(3, [[2, 0, 30], [0, 1, 40], [2, 1, 90]], 2, 1, 1)
    70
    >>> cheapest_flights(3, [[2, 0, 30], [0, 1, 40], [2, 1, 90]], 2, 1, 0)
    90
    """
    raise NotImplementedError
