from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments

from .support.arrays import is_valid_array

small_triplets = st.lists(st.integers(1, 3), min_size=3, max_size=3)


def make_partial_matches(n):
    """Triplets within the target, each of which matches its first or its second value."""
    rng = Random(n)
    triplets = [rng.choices(range(1, 500), k=3) for _ in range(n)]
    for i, triplet in enumerate(triplets):
        triplet[i % 2] = 500
    return triplets, [500, 500, 500]


def make_excessive_matches(n):
    """Triplets that each match one value of the target, and exceed another."""
    return [[[5, 6, 1], [1, 5, 6], [6, 1, 5]][i % 3] for i in range(n)], [5, 5, 5]


class TestMergeTriplets(Drill):
    inputs = arguments(st.lists(small_triplets, min_size=1, max_size=6), small_triplets)
    edges = {
        "the only triplet is the target": ([[1, 1, 1]], [1, 1, 1]),
        "three triplets are needed": ([[2, 1, 1], [1, 3, 1], [1, 1, 4]], [2, 3, 4]),
        "a value at the wrong index": ([[2, 1, 1], [1, 2, 3]], [2, 3, 3]),
        "one value is matched three times": ([[3, 1, 1], [3, 2, 1], [3, 1, 2]], [3, 3, 3]),
        "no triplet is within the target": ([[1, 1, 2], [1, 2, 1], [2, 1, 1]], [1, 1, 1]),
        "the maximum values": ([[1000, 1, 999], [1, 1000, 1000]], [1000, 1000, 1000]),
    }
    time = Budget(on=[make_partial_matches, make_excessive_matches], sizes=(16, 1024))
    least_space = "1"

    def samples(self):
        rng = Random(0)
        for _ in range(30):
            yield [rng.choices(range(1, 6), k=3) for _ in range(8)], rng.choices([3, 4], k=3)

    def allows(self, triplets, target):
        return 1 <= len(triplets) <= 100_000 and all(
            is_valid_array(triplet, (3, 3), (1, 1000)) for triplet in (*triplets, target)
        )
