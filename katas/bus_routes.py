"""Bus routes.

Budget: O(n·s) time, for n routes whose lengths sum to s.
"""


def bus_routes(routes: list[list[int]], source: int, target: int) -> int:
    """Return the fewest buses from stop `source` to `target`, or -1.

    Bus i drives through the stops of routes[i] in an endless loop. You can
    board or leave it at any of them, and you travel only by bus. If `source`
    equals `target`, the answer is 0.

    Constraints:
    - There are 1 to 500 non-empty routes, and s <= 100,000.
    - The stops of one route are distinct.
    - 0 <= stop, source, target < 1,000,000

    >>> bus_routes([[4, 8, 2], [9, 5], [5, 3, 8]], 2, 9)
    3
    >>> bus_routes([[4, 8, 2], [9, 5]], 2, 9)
    -1
    """
    raise NotImplementedError
