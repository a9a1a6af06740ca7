from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill
from tests.drills.support.arrays import is_valid_array, make_list_strategy, make_random_lists


@st.composite
def draw_case(draw):
    piles = draw(make_list_strategy(1, 12))
    return piles, len(piles) + draw(st.integers(0, 15))


def make_short_deadline(m):
    """One large pile among small ones, and one spare hour."""
    return [1, m, 2], 4


def make_long_deadline(m):
    """Three large piles, and enough hours for a low speed."""
    return [m, m - 1, m], m


def make_many_piles(n):
    """Many piles of random sizes."""
    return Random(0).choices(range(1, 200), k=n), 2 * n


class TestKokoEatingBananas(Drill):
    inputs = draw_case()
    edges = {
        "one hour per pile": ([3, 8, 5], 3),
        "more hours than bananas": ([2, 3], 10**9),
        "a speed below the smallest pile": ([9, 9], 6),
        "several speeds take exactly h hours": ([10], 2),
    }
    time = Budget(
        on=[make_short_deadline, make_long_deadline, make_many_piles],
        sizes=(32, 1024),
        variables=lambda piles, h: {"n": len(piles), "m": max(piles)},
    )
    least_space = "1"
    large = {make_short_deadline: 10**9, make_long_deadline: 10**9}

    def samples(self):
        return [(piles, len(piles) + piles[0]) for piles in make_random_lists(range(1, 60))]

    def allows(self, piles, h):
        in_range = is_valid_array(piles, length=(1, 10_000), values=(1, 10**9))
        return in_range and len(piles) <= h <= 10**9
