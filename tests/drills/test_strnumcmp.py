import re
from itertools import permutations
from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill
from dojo.drill.shapes import described
from solutions.approaches.strnumcmp import tokenize_and_compare

EDGE_PAIRS = {
    "empty strings": [("", ""), ("", "0"), ("", "\0")],
    "leading zeros": [("v007", "v10"), ("0", "00"), ("00", "1"), ("100", "20"), ("0b", "00a")],
    "a tie": [("a01", "a1"), ("a01b", "a1a"), ("1", "01a"), ("01a1", "1a01"), ("0a", "00a")],
    "a digit against a non-digit": [("3x", "x3"), ("9", ":"), ("0", "/"), ("0a", "#")],
    "other digits": [("2³", "2"), ("²", "10"), ("٣", "10"), ("1٣", "2"), ("３", "10")],
    "no signs or points": [("-1", "-2"), ("1.5", "1.10"), ("1_0", "2"), ("1e3", "2")],
    "every character counts": [("a", "B"), (" 2", "1"), ("\n2", "\n10"), ("\n2", "1"), ("é", "f")],
    "every digit counts": [(digit, "10") for digit in "0123456789"] + [("19", "20"), ("90", "100")],
    "beyond float precision": [
        ("9007199254740993a", "9007199254740992b"),
        ("9" * 400, "1" + "0" * 400),
    ],
}
texts = st.text("012a#", max_size=4)

letters = described("Letters that differ only at the end.", lambda n: ("x" * n, "x" * n + "a"))
long_numbers = described("Two numbers of n digits.", lambda n: ("7" * (n - 1) + "1", "7" * n))
one_digit_more = described("Numbers of unequal length.", lambda n: ("9" * n, "1" + "0" * n))
zeros = described("Numbers with n leading zeros.", lambda n: ("0" * n + "2", "0" * n + "10"))


def many_numbers(n):
    """Strings with many short numbers that tie."""
    return "a1b02" * (n // 5), "a01b2" * (n // 5)


def long_among_short(n):
    """Strings with one long number and many short ones."""
    shared = "7" * (n // 2) + ".1" * (n // 4)
    return shared + "a", shared + "b"


class TestStrnumcmp(Drill):
    inputs = st.builds(lambda start, a, b: (start + a, start + b), texts, texts, texts)
    oracle = tokenize_and_compare
    edges = {f"{name}: {pair}": pair for name, pairs in EDGE_PAIRS.items() for pair in pairs}
    time = Budget(on=[letters, many_numbers, long_numbers, zeros, long_among_short])
    large = {many_numbers: 10_000, long_numbers: 10_000, one_digit_more: 9_999, zeros: 9_998}

    def allows(self, a, b):
        return all(len(run) <= 10_000 for run in re.findall("[0-9]+", f"{a} {b}"))

    def canonical(self, order):
        return (order > 0) - (order < 0)

    def samples(self):
        yield from ((b, a) for a, b in self.edges.values())
        yield from permutations(["abc", "abc#", "abc1", "abc2", "abc10", "abcd"], 2)
        rng = Random(0)
        for n in range(60):  # equal numbers with unequal padding, and then a few others
            shared = rng.choices(range(120), k=n // 2)
            both = (shared + rng.choices([0, 9, 10], k=rng.randrange(3)) for _ in "ab")
            yield tuple("".join(f"{'0' * rng.randrange(3)}{x}." for x in each) for each in both)
