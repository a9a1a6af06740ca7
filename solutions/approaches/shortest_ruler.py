from collections.abc import Sequence
from itertools import combinations, count


def brute_force(lengths: Sequence[int]) -> list[int]:
    """Enumerate every set of integer positions, in order of increasing size."""
    required, end = set(lengths), max(lengths)
    rulers = ([0, *inner, end] for k in count() for inner in combinations(range(1, end), k))
    return next(marks for marks in rulers if required <= {b - a for a, b in combinations(marks, 2)})
