from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments, expect
from solutions.approaches.bead_window import brute_force

NECKLACES = [
    *("r", "rr", "rg", "rgb", "rrgbb", "rrggbb", "rrggbbwk", "rgggbgrb", "0123456789"),
    "001234567899",  # its one shortest subarray takes up nearly all of it
    "r" + "w" * 11 + "g" + "w" * 12,  # its one shortest subarray may wrap far around
]


def blocks(n):
    """A necklace of ten long blocks, one of each color."""
    return [10 * i // n for i in range(n)]


def one_rare_color(n):
    """A necklace on which one color occurs once."""
    return Random(n).choices(range(9), k=n - 1) + [9]


def two_rare_colors(n):
    """A necklace with two rare colors, far apart, but closest across the wraparound."""
    return "a" * (n // 5) + "b" + "a" * (3 * n // 5) + "c" + "a" * (n // 5)


class TestShortestWindow(Drill):
    inputs = arguments(st.text("abcd", max_size=12))
    edges = {
        "an empty list": [],
        "an empty tuple": ((),),
        "falsy colors": [None, None, 0, 0, "", 0],
        "colors that print alike": ((1, 1, "1", "1", (1,), "1"),),
        "colors with equal hashes": [-1, -1, -2, -2, 10**9, -2],
        "colors of several letters": ["ab", "ab", "a", "a", "b", "a"],
        "equal colors of two types": [1, 1.0, 2, 2.0, 3, 3.0],
    }
    time = Budget(on=[blocks, one_rare_color, two_rare_colors], sizes=(128, 2048))
    large = {two_rare_colors: 15_000, blocks: 126_000}  # a subarray of over 100,000

    def allows(self, beads):
        return len(beads) <= 10**6 and len(set(beads)) <= 10

    def samples(self):
        for beads in NECKLACES:
            yield from (beads[offset:] + beads[:offset] for offset in range(len(beads)))
        rng = Random(0)
        yield from (rng.choices(range(rng.randint(3, 10)), k=m) for m in range(10, 70, 3))

    def check(self, result, beads):
        if not beads:
            expect(result, (0, 0))
            return
        assert isinstance(result, tuple) and len(result) == 2, "return a tuple, (start, length)"
        start, length = result
        assert isinstance(start, int) and isinstance(length, int), "start and length must be ints"
        assert 0 <= start < len(beads), "the start must be an index, 0 <= start < len(beads)"
        _, min_length = brute_force(beads) if len(beads) < 100 else self.reference(beads)
        assert length == min_length, f"a shortest subarray has length {min_length}"
        subarray = [*beads, *beads][start : start + length]
        assert set(subarray) == set(beads), "that subarray lacks a color"
