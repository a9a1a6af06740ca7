from hypothesis import strategies as st

from dojo.drill import Budget
from dojo.drill.shapes import few_distinct, shuffled

from .support.distribution import (
    DistributionSort,
    build_case_strategy,
    draw_with_duplicates,
    make_identity_case,
    make_record_case,
    with_identity_key,
)


def mixed_sign_keys(n):
    """Random keys from -n to n, with duplicates."""
    return draw_with_duplicates(n, lambda rng: rng.randrange(-n, n))


def two_keys(n):
    """Two keys that are n apart."""
    return [n, 0]


class TestCountingSort(DistributionSort):
    idea = "Counting sort counts the keys, and prefix sums give each item's index."
    inputs = build_case_strategy(st.integers(-9, 9))
    edges = DistributionSort.edges | {
        "keys in the thousands": make_identity_case([1001, 1000]),
        "keys far above zero": make_identity_case([10**12 + 1, 10**12]),
        "keys far below zero": make_identity_case([-(10**12) + 1, -(10**12)]),
        "keys too close for floats": make_identity_case([10**18 + 1, 10**18]),
        "keys far apart": make_identity_case([70_000, 0, 5_000]),
    }
    time = Budget(
        on=[
            with_identity_key(shuffled),
            with_identity_key(few_distinct),
            with_identity_key(two_keys),
        ],
        sizes=(128, 2048),
        variables=lambda keys, _: {"n": len(keys), "k": max(keys) - min(keys)},
    )
    large = {with_identity_key(mixed_sign_keys): 10_000}

    def allows_keys(self, keys):
        return super().allows_keys(keys) and (not keys or max(keys) - min(keys) <= 100_000)

    def samples(self):
        return (make_record_case(mixed_sign_keys(n)) for n in (9, 20, 70, 300))
