"""Point sets, for the katas that compute distances."""

from random import Random

from hypothesis import strategies as st


def grid_points(d, side):
    """A strategy for points with small integer coordinates, on which ties are exact."""
    return st.tuples(*[st.integers(0, side)] * d)


def make_points(n, d=2, seed=0):
    """Return n random points in general position, as lists."""
    rng = Random(seed)
    return [[rng.uniform(-1, 1) for _ in range(d)] for _ in range(n)]


def make_1d_points(*coordinates):
    return [(x,) for x in coordinates]


def make_offset_points(*coordinates):
    """Return 1D points that are close together, at the magnitude of Unix timestamps."""
    return make_1d_points(*(1.7e9 + x for x in coordinates))


def have_equal_dimensions(points):
    return len(set(map(len, points))) == 1
