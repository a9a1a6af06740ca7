import operator
from bisect import bisect_left
from functools import partial

from hypothesis import strategies as st

from dojo.drill import Budget, Call, Drill, Shown

MAX_VERSION = 2**31 - 1


def make_is_bad(first):
    return partial(operator.le, first)  # unlike a lambda, the search can cache it


@st.composite
def draw_versions(draw):
    n = draw(st.integers(1, 20))
    return n, make_is_bad(draw(st.integers(1, n)))


def first_is_bad(n):
    """Versions that are all bad."""
    return n, make_is_bad(1)


def last_is_bad(n):
    """Versions of which only the last is bad."""
    return n, make_is_bad(n)


def bad_after_one_third(n):
    """Versions that are bad from n / 3 on."""
    return n, make_is_bad(n // 3)


class TestFirstBadVersion(Drill):
    inputs = draw_versions()
    edges = {"one version": first_is_bad(1), "both bad": first_is_bad(2), "one bad": last_is_bad(2)}
    time = Budget(on=[first_is_bad, last_is_bad, bad_after_one_third], sizes=(64, 16_384))
    least_space = "1"
    large = {first_is_bad: MAX_VERSION, last_is_bad: MAX_VERSION, bad_after_one_third: MAX_VERSION}

    def call(self, n, is_bad):
        first = bisect_left(range(n), True, lo=1, key=is_bad)
        return Call("first_bad_version", n, Shown(f"lambda version: version >= {first}", is_bad))

    def allows(self, n, is_bad):
        return 1 <= n <= MAX_VERSION and is_bad(n) and not is_bad(0)
