from itertools import product
from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, Script, scripts
from solutions.approaches.detect_squares import BruteForceSquares
from tests.drills.support.arrays import is_valid_array

points = st.lists(st.integers(0, 2), min_size=2, max_size=2)


def make_calls(method, points):
    return [(method, list(point)) for point in points]


def query_each_corner(xs, ys):
    corners = list(product(xs, ys))
    return Script(make_calls("add", corners) + make_calls("count", corners))


def make_nested_squares(n):
    """Squares of every size that share the queried corner."""
    corners = [point for d in range(1, n // 3 + 1) for point in ((0, d), (d, 0), (d, d))]
    return Script(make_calls("count", [(0, 0)]), before=make_calls("add", corners))


def make_repeated_corners(n):
    """Many duplicates of three corners, and a query at the fourth."""
    corners = [(0, 1), (1, 0), (1, 1)] * (n // 3)
    return Script(make_calls("count", [(0, 0)]), before=make_calls("add", corners))


class TestDetectSquares(Drill):
    inputs = scripts(add=[points], count=[points])
    draws = 30
    oracle = BruteForceSquares
    edges = {
        "no points": Script([("count", [0, 0])]),
        "zero area": query_each_corner([1, 1], [1, 1]),
        "a rectangle": query_each_corner([0, 1], [0, 2]),
        "the largest square": query_each_corner([0, 1000], [0, 1000]),
    }
    time = Budget(on=[make_nested_squares, make_repeated_corners], sizes=(24, 768))

    def samples(self):
        rng, grid = Random(0), list(product(range(4), range(1, 5)))
        for _ in range(8):
            adds = make_calls("add", rng.choices(grid, k=24))
            queries = make_calls("count", rng.sample(grid, 5))
            yield Script(adds[:12] + queries + adds[12:] + queries)

    def allows(self, script):
        calls = [*script.before, *script.steps]
        return len(calls) <= 3000 and all(
            is_valid_array(point, length=(2, 2), values=(0, 1000)) for _, point in calls
        )
