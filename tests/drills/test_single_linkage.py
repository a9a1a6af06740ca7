from itertools import combinations
from math import dist, inf
from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Call, Drill, arguments, stage
from solutions.approaches.single_linkage import kruskal_sorted_edges
from solutions.single_linkage import merge_distances

from .support.cases import map_shape
from .support.points import (
    grid_points,
    have_equal_dimensions,
    make_1d_points,
    make_offset_points,
    make_points,
)

point_lists = st.lists(grid_points(2, 5), min_size=1, max_size=7)


def random_points(n):
    """A set of n random points, and k = n / 4."""
    return make_points(n), n // 4


def two_chains(n):
    """Two chains of n / 2 points, far apart."""
    return make_1d_points(*(i**1.5 + 10 * n**2 * (2 * i >= n) for i in range(n))), 1


def parallel_lines(n):
    """Two parallel lines of n / 2 points, shuffled."""
    points = [(x, y) for x in range(n // 2) for y in (0, 1.5)]
    return Random(0).sample(points, n), 2


EDGE_CASES = {
    "one point": [(4,)],
    "equal points": make_1d_points(1, 1, 1, 5),
    "equal gaps": make_1d_points(0, 1, 2, 3),
    "a star": [(0, 0), (1, 0), (-1, 0), (0, 1)],
    "a chain is one cluster": make_1d_points(0, 2, 4, 6, 8, 11),
    "neighbors far apart in the list": make_1d_points(0, 3, -4, 5, -5),
    "lists in a tuple": ([0.5, 0, 1], [0.25, 0, 0], [0.5, 0, 0]),
    "tiny distances": make_1d_points(0, 3e-12, 4e-12),
    "huge distances": make_1d_points(0, 3e30, 4e30),
    "far from the origin": make_offset_points(0, 1, 10, 11, 15),
    "two tight groups, far apart": make_1d_points(0, 1, 3) + make_offset_points(0, 4, 9),
}


class TestMergeDistances(Drill):
    inputs = arguments(point_lists)
    oracle = kruskal_sorted_edges
    tolerance = 1e-9
    edges = {name: (points,) for name, points in EDGE_CASES.items()}
    malformed = {"no points": [], "unequal dimensions": [(0,), (1, 1)]}
    time = Budget(on=[map_shape(two_chains, lambda points, k: (points,))], sizes=(16, 144))

    def samples(self):
        return [make_points(30, d=4)]

    def allows(self, points):
        return have_equal_dimensions(points) and len(points) <= 5000


class TestSingleLinkage(Drill):
    inputs = st.builds(lambda ps, k: (ps, min(k, len(ps))), point_lists, st.integers(2, 6))
    edges = {
        f"{name}, k = {k + 1}": (ps, k + 1)
        for name, ps in EDGE_CASES.items()
        for k in range(len(ps))
    }
    malformed = {"k = 0": ([(0,), (1,)], 0), "k above n": ([(0,), (1,)], 3)}
    time = Budget(on=[random_points, two_chains], sizes=(16, 144))
    large = {parallel_lines: 400}

    def samples(self):
        return ((make_points(30, d=3, seed=k), k) for k in (2, 5, 17))

    def allows(self, points, k):
        return have_equal_dimensions(points) and 1 <= k <= len(points) <= 5000

    def check(self, labels, points, k):
        """For any tie-break, no merge distance exceeds the distance between two clusters."""
        assert len(labels) == len(points), "each point needs one label"
        assert set(labels) == set(range(k)), f"the clusters must be numbered from 0 to {k - 1}"
        pairs = combinations(zip(points, labels), 2)
        gap = min((dist(p, q) for (p, a), (q, b) in pairs if a != b), default=inf)
        clusters = ([p for p, own in zip(points, labels) if own == label] for label in range(k))
        longest_merge = max(
            (d for cluster in clusters for d in merge_distances(cluster)), default=0
        )
        assert longest_merge <= gap * (1 + 1e-9), (
            f"it merges at distance {longest_merge:.4g}, but leaves two clusters {gap:.4g} apart"
        )

    @stage.remarks
    def test_does_not_recurse_along_a_chain(self, kata):
        # A chain past Python's own limit would take seconds, so the limit is lowered to meet one.
        chain = make_1d_points(*(i**1.5 for i in range(250)))
        run = kata.run(Call("single_linkage", chain, 1), depth=100)
        if isinstance(run.error, RecursionError):
            message = "It recurses along a chain of points: 1,000 would pass Python's limit."
            kata.remark("recursion", message, kata.find_recursion_line(run.error))
