"""Lists of intervals, each a [start, end]."""

from random import Random

from hypothesis import strategies as st


def are_valid_intervals(intervals, lower, upper, min_length=1):
    """Whether each is a [start, end] within the bounds, with end - start ≥ `min_length`."""
    return all(
        len(pair) == 2 and lower <= pair[0] <= pair[1] - min_length and pair[1] <= upper
        for pair in intervals
    )


def short_intervals(min_start=0, min_length=1):
    """A strategy of short intervals that often overlap."""
    starts, lengths = st.integers(min_start, min_start + 9), st.integers(min_length, 4)
    return st.builds(lambda start, length: [start, start + length], starts, lengths)


def random_intervals(count=15):
    """Yield seeded lists of 12 intervals."""
    rng = Random(0)
    for _ in range(count):
        yield [[start, start + rng.randint(1, 8)] for start in rng.choices(range(40), k=12)]


def _shuffle_intervals(intervals):
    return Random(0).sample(intervals, len(intervals))


def disjoint_intervals(n):
    """Disjoint intervals, shuffled."""
    return _shuffle_intervals([[3 * i, 3 * i + 1] for i in range(n)])


def chained_intervals(n):
    """Intervals that each overlap the next, shuffled."""
    return _shuffle_intervals([[2 * i, 2 * i + 3] for i in range(n)])


def overlapping_intervals(n):
    """Long intervals that all overlap, shuffled."""
    return _shuffle_intervals([[i, n + i] for i in range(n)])
