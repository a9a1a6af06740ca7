from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill
from solutions.approaches.knn import repeated_selection

from .support.cases import map_shape
from .support.points import (
    grid_points,
    have_equal_dimensions,
    make_1d_points,
    make_offset_points,
    make_points,
)

METRICS = ["euclidean", "manhattan"]


@st.composite
def draw_query(draw, d):
    points = draw(st.lists(grid_points(d, 4), min_size=1, max_size=7))
    labels = [draw(st.sampled_from("abc")) for _ in points]
    k = draw(st.integers(1, len(points)))
    return points, labels, draw(grid_points(d, 4)), k, draw(st.sampled_from(METRICS))


def generate_larger_queries():
    """Yield queries on continuous points, and on grid points with many ties."""
    rng, continuous = Random(0), make_points(60, d=5)
    for query, *points in continuous, [[round(2 * x) for x in point[:2]] for point in continuous]:
        for k in 1, 4, 9, 20, len(points):
            for metric in METRICS:
                yield points, rng.choices(range(12), k=len(points)), query, k, metric


def random_points(n):
    """A set of n random points with n distinct labels, and k = n / 2."""
    return make_points(n), list(range(n)), (0, 0), n // 2


def descending_distances(n):
    """A line of n points, each nearer than the last, with two labels and k = n."""
    return make_1d_points(*range(n, 0, -1)), [i % 2 for i in range(n)], (0,), n, "manhattan"


def duplicate_points(n):
    """A set of n equal points with n distinct labels, and k = n."""
    return [(1,)] * n, list(range(n)), (0,), n


def high_dimension(n):
    """Three points of dimension n."""
    return make_points(3, d=n), [0, 1, 1], [0] * n, 3


def drop_labels(points, labels, *args):
    return points, *args


def get_variables(points, *_):
    return {"n": len(points), "d": len(points[0])}


SHAPES = [
    random_points,
    descending_distances,
    duplicate_points,
    high_dimension,
    map_shape(high_dimension, lambda *case: (*case, "manhattan")),
]
EDGE_CASES = {
    "one point": ([(5,)], (5,), 1),
    "the query is a point": (([1, 1], [0, 0]), [0, 0], 2),
    "equal points": (make_1d_points(1, 1, 1), (0,), 2),
    "a tie at rank k, then a nearer point": (make_1d_points(2, -2, 1), (0,), 2),
    "differences that cancel": ([(2, -2), (1, 0)], (0, 0), 1),
    "nearly equal distances": (make_1d_points(2e-12, 1e-12), (0,), 1),
    "huge distances": (make_1d_points(3e30, 2e30, 1e30), (0,), 2),
    "a fractional query": (make_1d_points(0, 1), (0.75,), 1),
    "far from the origin": (make_offset_points(7, 4, 2, 1), *make_offset_points(0), 4),
}


class TestNearest(Drill):
    inputs = draw_query(2).map(lambda case: drop_labels(*case))
    oracle = repeated_selection
    canonical = list
    edges = {f"{name}, {m}": (*args, m) for name, args in EDGE_CASES.items() for m in METRICS}
    malformed = {
        "k above n": ([(1,), (2,)], (0,), 3),
        "unequal dimensions": ([(1, 2)], (0,), 1, "manhattan"),
        "an unknown metric": ([(1,)], (0,), 1, "cosine"),
    }
    time = Budget(
        on=[map_shape(s, drop_labels) for s in SHAPES],
        sizes=(128, 2048),
        variables=get_variables,
    )
    large = {map_shape(descending_distances, drop_labels): 20_000}

    def samples(self):
        return (drop_labels(*case) for case in generate_larger_queries())

    def allows(self, points, query, k, metric="euclidean"):
        return (
            1 <= k <= len(points) and have_equal_dimensions([*points, query]) and metric in METRICS
        )


class TestClassify(Drill):
    inputs = draw_query(1)
    edges = {
        f"the votes {labels}, from {end}": (
            make_1d_points(*range(len(labels))),
            list(labels),
            (end,),
            len(labels),
        )
        for labels in ["aaz", "zaa", "ab", "ba", "abba", "baab", "aabbb", [0, 0, 1], (7, -1, -1)]
        for end in (0, len(labels))
    } | {
        "Euclidean by default": ([(3, 0), (2, 2)], ("a", "b"), (0, 0), 1),
        "Manhattan if asked": ([(3, 0), (2, 2)], ("a", "b"), (0, 0), 1, "manhattan"),
    }
    malformed = {"an extra label": ([(0,), (1,)], ["a", "b", "c"], (0,), 1)}
    time = Budget(on=SHAPES, sizes=(128, 2048), variables=get_variables)

    def samples(self):
        return generate_larger_queries()

    def allows(self, points, labels, *args):
        return len(labels) == len(points) and TestNearest.allows(self, points, *args)
