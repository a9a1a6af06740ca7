from itertools import pairwise
from math import nextafter
from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget
from dojo.drill.shapes import shuffled

from .support.distribution import (
    DistributionSort,
    build_case_strategy,
    draw_with_duplicates,
    make_identity_case,
    make_record_case,
    with_identity_key,
)

EXTREMES = {
    "equal fractions": [0.5, 0.5],
    "the greatest key is 1": [1.0, 0.0],
    "an outlier": [0.2, 0.1, 9.0],
    "the widest range": [1e100, -1e100, 0.0],
    "tiny keys": [3e-100, 1e-100, 2e-100],
    "the closest keys": [2e-300, 0.0, 1e-300],
    "adjacent floats": [nextafter(1e100, 0), 1e100, nextafter(1e100, 0)],
    "both zeros": [0.0, -0.0, 0.0],
    "keys that are equal after subtracting the minimum": [2.0, 1.0, -1e100],
    "every magnitude": [10.0**power for power in range(100, -101, -10)],
}


def mixed_sign_keys(n):
    """Random keys from -n to n, with duplicates."""
    return draw_with_duplicates(n, lambda rng: rng.uniform(-n, n))


def wide_range(n):
    """Keys uniformly distributed from -1e100 to 1e100."""
    return [1e100 * (2 * i / n - 1) for i in shuffled(n)]


def narrow_range(n):
    """Keys uniformly distributed from 1000 to 1000.00001."""
    rng = Random(n)
    return [rng.uniform(1000, 1000.00001) for _ in range(n)]


def tiny_keys(n):
    """Evenly spaced keys, descending from 1e-20 to 0."""
    return [1e-20 * (1 - i / n) for i in range(n)]


class TestBucketSort(DistributionSort):
    idea = "Bucket sort computes each item's bucket from its key, and compares only within one."
    method_test_keys = [i / 1024 for i in shuffled(1024)]
    inputs = build_case_strategy(st.integers(-40, 40).map(lambda n: n / 10))
    edges = DistributionSort.edges | {
        name: make_identity_case(keys) for name, keys in EXTREMES.items()
    }
    time = [
        Budget(
            on=[with_identity_key(wide_range), with_identity_key(narrow_range)], sizes=(128, 2048)
        ),
        # A fixed count of 1,000 buckets is measurably quadratic only at many thousands of keys.
        Budget(on=[with_identity_key(tiny_keys)], sizes=(512, 8192), strict=True),
    ]
    large = {with_identity_key(mixed_sign_keys): 10_000}

    def allows_keys(self, keys):
        in_range = all(abs(key) <= 1e100 for key in keys)
        return in_range and all(b - a >= 1e-300 for a, b in pairwise(sorted(set(keys))))

    def samples(self):
        yield from map(make_record_case, EXTREMES.values())
        yield from (make_record_case(mixed_sign_keys(n)) for n in (9, 20, 70, 300))
        for n in (5, 70):  # the outlier puts the other keys in one bucket
            yield make_record_case([*mixed_sign_keys(n), 1e9])
