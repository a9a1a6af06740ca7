"""Bus routes.

Budget: O(n·s) time, for n routes whose lengths sum to s.
"""

from collections import defaultdict, deque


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
    buses_at = defaultdict(list)
    for bus, route in enumerate(routes):
        for stop in route:
            buses_at[stop].append(bus)

    bus_count = {source: 0}  # also the visited stops
    boarded: set[int] = set()  # so that each route is scanned once
    queue = deque([source])
    while queue:
        stop = queue.popleft()
        for bus in buses_at[stop]:
            if bus in boarded:
                continue
            boarded.add(bus)
            for next_stop in routes[bus]:
                if next_stop not in bus_count:
                    bus_count[next_stop] = bus_count[stop] + 1
                    queue.append(next_stop)
    return bus_count.get(target, -1)
