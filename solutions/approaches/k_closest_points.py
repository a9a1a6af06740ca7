import random


def repeated_selection(points: list[list[int]], k: int) -> list[list[int]]:
    """Scan the remaining points for the closest, k times."""
    remaining, closest = list(points), []
    for _ in range(k):
        point = min(remaining, key=_get_squared_distance)
        remaining.remove(point)
        closest.append(point)
    return closest


def sort_by_distance(points: list[list[int]], k: int) -> list[list[int]]:
    """Sort all the points by distance, and take the first k."""
    return sorted(points, key=_get_squared_distance)[:k]


def _get_squared_distance(point: list[int]) -> int:
    x, y = point
    return x * x + y * y


def randomized_quickselect(points: list[list[int]], k: int) -> list[list[int]]:
    """Partition around a random pivot, and continue in the side with the kth closest point."""
    closest: list[list[int]] = []
    while len(closest) < k:
        pivot = _get_squared_distance(random.choice(points))
        near = [point for point in points if _get_squared_distance(point) <= pivot]
        if len(closest) + len(near) <= k:
            closest += near
            points = [point for point in points if _get_squared_distance(point) > pivot]
        else:
            points = [point for point in near if _get_squared_distance(point) < pivot]
    return closest
