from collections import Counter
from math import dist
from random import Random
from statistics import fmean

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments, expect_reproducible, is_close, show
from dojo.drill.chance import check_chance
from solutions.kmeans import lloyd

from .support.cases import map_shape
from .support.points import (
    grid_points,
    have_equal_dimensions,
    make_1d_points,
    make_offset_points,
    make_points,
)

# The mean of up to six multiples of 60 is an integer, so no tie depends on rounding.
multiples_of_60 = grid_points(2, 6).map(lambda point: tuple(60 * x for x in point))


def many_points(n):
    """A line of n points in two tight groups, and k = 2."""
    return make_1d_points(*(i % 2 + i / n / 1e4 for i in range(n))), 2


def many_dimensions(n):
    """Three points of dimension n, and k = 3."""
    return make_points(3, d=n), 3


def many_centers(n):
    """Three points and n centers."""
    return make_points(3, seed=1), make_points(n), 1


def many_seeds(k):
    """A set of 64 random points, with an increasing number of centroids to sample."""
    return make_points(64), k, Random(0)


def get_variables(points, k, *_):
    return {"n": len(points), "k": k if isinstance(k, int) else len(k), "d": len(points[0])}


def make_linear_budget(make_case, *others):
    """The budget, on shapes whose points and k are turned into a case by `arrange`."""
    shapes = [map_shape(many_points, make_case), map_shape(many_dimensions, make_case), *others]
    return Budget(on=shapes, sizes=(24, 512), variables=get_variables)


class TestLloyd(Drill):
    inputs = arguments(
        st.lists(multiples_of_60, min_size=1, max_size=6),
        st.lists(multiples_of_60, min_size=1, max_size=3),
        st.integers(0, 3),
    )
    tolerance = 1e-9
    edges = {
        "one center": (make_1d_points(0, 1), make_1d_points(5)),
        "max_iter = 0": (make_1d_points(0, 3), make_1d_points(4, 1), 0),
        "a center with no assigned points": (make_1d_points(0, 2), make_1d_points(9, 1, 7)),
        "a cluster that empties": (make_1d_points(2, 3, 8, 9), make_1d_points(0, 5, 12)),
        "a tie": (make_1d_points(1), make_1d_points(2, 0)),
        "a tie after an update": (make_1d_points(0, 2, 6), make_1d_points(0, 3)),
        "lists in a tuple": (([0, 0], [1, 0], [5, 5]), [[0, 0], [1, 0]]),
        "Euclidean and Manhattan disagree": ([(0, 0)], [(3, 0), (2, 2)], 0),
        "tiny updates": (make_1d_points(0, 2e-12, 3e-12, 7e-12, 30e-12), make_1d_points(0, 2e-12)),
        "huge distances": (make_1d_points(0, 9e30), make_1d_points(2e30, 5e30)),
        "far from the origin": (make_offset_points(0, 2, 3, 7, 30), make_offset_points(0, 2)),
        "convergence before max_iter": (make_1d_points(0, 1, 5), make_1d_points(0, 1), 10**9),
    }
    malformed = {"no centers": ([(0,)], []), "unequal dimensions": ([(0,)], [(0, 0)])}
    time = make_linear_budget(lambda points, k: (points, points[:k], 1), many_centers)
    large = {map_shape(many_points, lambda points, k: (points, points[:k])): 6000}

    def samples(self):
        for points, k in (
            (make_points(50, d=3), 5),
            (make_1d_points(*(i**1.5 for i in range(32))), 6),
        ):
            yield points, points[:k]

    def allows(self, points, centers, max_iter=300):
        return (
            bool(points and centers)
            and max_iter >= 0
            and have_equal_dimensions([*points, *centers])
        )


def as_tuples(points):
    return [tuple(map(float, point)) for point in points]


def compute_seeding_probabilities(points, k):
    """Return the exact probability of each sequence of k centers."""
    probabilities = {(): 1.0}
    for _ in range(k):
        extended = Counter()
        for chosen, probability in probabilities.items():
            weights = [min((dist(p, c) ** 2 for c in chosen), default=1) for p in points]
            for point, weight in zip(points, weights):
                extended[*chosen, point] += probability * weight / sum(weights)
        probabilities = +extended
    return probabilities


class Seeded:
    def allows(self, points, k, rng, restarts=10):
        return (
            have_equal_dimensions(points)
            and 1 <= k <= len(set(as_tuples(points)))
            and restarts >= 1
        )


class TestKmeansPlusPlus(Seeded, Drill):
    inputs = st.builds(
        lambda points, k: (points, min(k, len(set(points))), Random(0)),
        st.lists(grid_points(2, 6), min_size=1, max_size=6),
        st.integers(1, 6),
    )
    edges = {
        "lists and fractions": (([0.5, 0.25], [0.25, 0.5], [0.5, 0.25], [0.5, 0.5]), 3, Random(0)),
        "tiny distances": (make_1d_points(*[0] * 20, 1e-12, 3e-12), 3, Random(0)),
        "far from the origin": (make_offset_points(0, 0, 1, 2, 3), 4, Random(0)),
    }
    malformed = {"too few distinct points": ([(1,), (1,), (2,)], 3, Random(0))}
    time = [
        make_linear_budget(lambda points, k: (points, k, Random(0))),
        Budget(on=[many_seeds], sizes=(4, 60), variables=get_variables),
    ]

    def check(self, result, points, k, rng):
        centers = as_tuples(result)
        assert len(centers) == k, f"there must be {k} centers"
        assert set(centers) <= set(as_tuples(points)), "each center must be one of the points"
        assert len(set(centers)) == k, "a point at distance 0 from a center cannot be drawn"

    def test_all_randomness_comes_from_rng(self, kata):
        expect_reproducible(lambda rng: kata.kmeans_plus_plus(make_points(30), 8, rng))

    def test_samples_with_the_stated_probabilities(self, kata):
        rng = Random(0)
        for points, k, runs in [
            (make_1d_points(1, 0, 0, 0, 5), 1, 1000),
            (
                make_1d_points(0, 1, 2),
                2,
                2000,
            ),  # small integer weights expose a sample that is off by one
            ([(0, 0, 0, 0)] * 6 + [(1, 0, 0, 0)] * 6 + [(2, 2, 2, 2)], 2, 400),
            (make_1d_points(0, 1, 10, 30), 3, 400),
            (make_1d_points(0, 1e30, 1e31), 2, 200),
            (make_1d_points(0, 0, 0, 1, 1, 1, 3, 100), 3, 400),
        ]:
            with kata.unmetered() as code:
                draws = [as_tuples(code.kmeans_plus_plus(points, k, rng)) for _ in range(runs)]
            probabilities = compute_seeding_probabilities(points, k)
            for point in dict.fromkeys(points):
                event = f"{show(point)} is among {k} drawn from {show(points)}"
                probability = sum(p for centers, p in probabilities.items() if point in centers)
                check_chance(event, [point in draw for draw in draws], probability)


# Lloyd's algorithm has three local optima here. The best, {2, 5} and {7, 10}, is found by 38% of
# the restarts, and is not the one with the least sum of plain distances.
THREE_OPTIMA = [2, 5, 7, 10]
RECTANGLE = [(0, 0), (0, 2), (9, 0), (9, 2)]


def is_split_in_half(clustering):
    """Whether the first two of four points are in one cluster, and the last two in another."""
    a, b, c, d = clustering[1]
    return a == b != c == d


class TestKmeans(Seeded, Drill):
    time = make_linear_budget(lambda points, k: (points, k, Random(0), 1))

    def samples(self):
        for n, k in (1, 1), (4, 1), (4, 4), (30, 4):
            yield from ((make_points(n), k, Random(seed), 2) for seed in range(3))

    def check(self, result, points, k, rng, restarts=10):
        centers, labels = as_tuples(result[0]), list(result[1])
        assert len(centers) == k, f"there must be {k} centers"
        assert len(labels) == len(points) and set(labels) <= set(range(k)), "label every point"
        for point, label in zip(points, labels):
            min_distance = min(dist(point, center) for center in centers)
            is_nearest = dist(point, centers[label]) <= min_distance * (1 + 1e-6)
            assert is_nearest, f"{show(point)} is not labeled with its nearest center"
        for label in set(labels):
            cluster = [point for point, own in zip(points, labels) if own == label]
            mean = tuple(map(fmean, zip(*cluster)))
            assert is_close(centers[label], mean), f"center {label} is not its points' mean"

    def test_all_randomness_comes_from_rng(self, kata):
        expect_reproducible(lambda rng: kata.kmeans(make_points(30), 8, rng, 2))

    def test_keeps_the_best_restart(self, kata):
        lines = [make_1d_points(*(x * unit for x in THREE_OPTIMA)) for unit in (1, 1e-6, 1e30)]
        for points in *lines, make_offset_points(*THREE_OPTIMA):
            for seed in range(4):
                with kata.unmetered() as code:
                    best = code.kmeans(points, 2, Random(seed), 45)  # all miss once in 2·10⁹
                assert best is not None, f"kmeans({show(points)}, 2, rng, 45) returns None"
                self.check(best, points, 2, None)
                assert is_split_in_half(best), (
                    f"on {show(points)}, some restart has a lower inertia"
                )

    def test_one_restart_is_one_initialization_and_one_lloyd_run(self, kata):
        rng = Random(0)
        for points, runs in (make_1d_points(*THREE_OPTIMA), 300), (RECTANGLE, 100):
            with kata.unmetered() as code:
                found = [is_split_in_half(code.kmeans(points, 2, rng, 1)) for _ in range(runs)]
            starts = compute_seeding_probabilities(points, 2)
            probability = sum(
                p for start, p in starts.items() if is_split_in_half(lloyd(points, start))
            )
            check_chance(
                f"a single restart finds the optimum for {show(points)}", found, probability
            )
