def bfs_over_routes(routes: list[list[int]], source: int, target: int) -> int:
    """Run BFS with the routes as nodes, testing pairs of routes for a common stop."""
    if source == target:
        return 0
    stops = [set(route) for route in routes]
    queue = [(bus, 1) for bus in range(len(routes)) if source in stops[bus]]
    visited = {bus for bus, _ in queue}
    for bus, bus_count in queue:
        if target in stops[bus]:
            return bus_count
        for other in range(len(routes)):
            if other not in visited and not stops[bus].isdisjoint(stops[other]):
                visited.add(other)
                queue.append((other, bus_count + 1))
    return -1
