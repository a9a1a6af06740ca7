from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill
from solutions.approaches.k_closest_points import sort_by_distance

points = st.lists(st.lists(st.integers(-4, 4), min_size=2, max_size=2), min_size=1, max_size=8)


def with_valid_k(points):
    """Pair `points` with a k for which the answer is unique."""
    distances = sorted(x * x + y * y for x, y in points)
    valid_ks = [k for k, distance in enumerate(distances, 1) if distance not in distances[k:]]
    return st.tuples(st.just(points), st.sampled_from(valid_ks))


def random_points(n):
    """Random points, with k = n / 2."""
    rng = Random(n)
    return [[rng.randint(-10_000, 10_000) for _ in "xy"] for _ in range(n)], n // 2


def sorted_points(n):
    """Points that are already sorted by distance."""
    return [[x, 0] for x in range(n)], n // 2


class TestKClosestPoints(Drill):
    inputs = points.flatmap(with_valid_k)
    oracle = sort_by_distance
    edges = {
        "the origin": ([[0, 0]], 1),
        "a repeated point": ([[1, 1], [5, 0], [1, 1]], 2),
        "equal distances": ([[0, 1], [2, 2], [1, 0]], 2),
        "Euclidean, not Manhattan, distance": ([[0, 3], [2, 2]], 1),
        "nearly equal distances": ([[10_000, 1], [-10_000, 0], [10_000, -10_000]], 1),
        "the farthest corners": ([[10_000, 10_000], [-10_000, -10_000]], 2),
    }
    time = Budget(on=[random_points], worst_case=[sorted_points], sizes=(128, 2048))

    def canonical(self, points):
        return sorted(points)

    def samples(self):
        return map(random_points, range(10, 30))

    def allows(self, points, k):
        distances = sorted(x * x + y * y for x, y in points)
        in_range = 1 <= k <= len(points) <= 10_000 and all(
            max(map(abs, p)) <= 10_000 for p in points
        )
        return in_range and distances[k - 1] not in distances[k:]
