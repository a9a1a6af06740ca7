from hypothesis import strategies as st

from dojo.drill import MAX_CACHED_INT, Budget, Drill, arguments
from solutions.approaches.bus_routes import bfs_over_routes

stops = st.integers(0, 7)
routes = st.lists(st.lists(stops, min_size=1, max_size=3, unique=True), min_size=1, max_size=6)


def long_routes(n):
    """Three long routes in a chain, and a target on a separate route."""
    return [*(list(range(i * n, i * n + n + 1)) for i in range(3)), [4 * n]], 0, 4 * n


def chain_of_routes(n):
    """A chain of n short routes, all of which are needed."""
    return [[i, i + 1] for i in range(n)], 0, n


def shared_stop(n):
    """Many routes through one stop, and a target on a separate route."""
    return [*([0, i] for i in range(1, n)), [n]], 1, n


def get_variables(routes, source, target):
    return {"n": len(routes), "s": sum(map(len, routes))}


class TestBusRoutes(Drill):
    inputs = arguments(routes, stops, stops)
    oracle = bfs_over_routes
    edges = {
        "already at the target": ([[1, 2]], 1, 1),
        "already at a target on no route": ([[1, 2]], MAX_CACHED_INT + 1, MAX_CACHED_INT + 1),
        "a source on no route": ([[1, 2]], 3, 1),
        "a target on no route": ([[1, 2]], 1, 999_999),
        "a route is a loop": ([[0, 5, 999_999]], 999_999, 5),
        "fewer buses but more stops": ([[1, 2], [2, 6], [1, 3, 4, 5, 6, 7]], 1, 6),
        "a short and a long way": ([[0, 1], [0, 2], [2, 3], [3, 4], [1, 4], [4, 5]], 0, 5),
    }
    time = [
        Budget(on=[long_routes], sizes=(32, 512), variables=get_variables),
        Budget(on=[chain_of_routes, shared_stop], sizes=(12, 192), variables=get_variables),
    ]
    best_time = "s"

    def allows(self, routes, source, target):
        all_stops = [stop for route in routes for stop in route]
        return (
            1 <= len(routes) <= 500
            and len(all_stops) <= 100_000
            and all(1 <= len(route) == len(set(route)) for route in routes)
            and all(0 <= stop < 1_000_000 for stop in (*all_stops, source, target))
        )
