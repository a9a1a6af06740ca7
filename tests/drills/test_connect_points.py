from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.connect_points import kruskal

LIMIT = 1_000_000
point = st.lists(st.integers(-6, 6), min_size=2, max_size=2)


def random_points(n):
    """Randomly scattered points."""
    rng = Random(n)
    return [[x, rng.randint(-LIMIT, LIMIT)] for x in rng.sample(range(-LIMIT, LIMIT), n)]


def collinear_points(n):
    """Points in order along a line."""
    return [[i, i] for i in range(n)]


class TestConnectPoints(Drill):
    inputs = arguments(st.lists(point, min_size=1, max_size=7, unique_by=tuple))
    oracle = kruskal
    edges = {
        "one point": [[3, 4]],
        "opposite corners": [[-LIMIT, -LIMIT], [LIMIT, LIMIT]],
        "two distant pairs": [[0, 0], [0, 1], [9, 0], [9, 1]],
        "a star is cheaper than any path": [[0, 2], [2, 0], [0, 0], [-2, 0], [0, -2]],
    }
    time = Budget(on=[random_points, collinear_points], sizes=(12, 192), slack=2)
    best_time = "n²"

    def samples(self):
        return map(random_points, range(8, 20))

    def allows(self, points):
        are_distinct = 1 <= len(set(map(tuple, points))) == len(points) <= 1000
        return are_distinct and all(abs(x) <= LIMIT and abs(y) <= LIMIT for x, y in points)
