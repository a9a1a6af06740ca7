from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.decode_ways import brute_force


def all_ones(n):
    """A string of ones."""
    return "1" * n


def invalid_suffix(n):
    """Ones, followed by a 30 that makes every decoding invalid."""
    return "1" * (n - 2) + "30"


def repeated_tens(n):
    """The digits 10, repeated."""
    return "10" * (n // 2)


class TestDecodeWays(Drill):
    inputs = arguments(st.text("120367", min_size=1, max_size=8))
    oracle = brute_force
    edges = {
        "a zero": "0",
        "a leading zero": "06",
        "two zeros": "100",
        "a zero that must pair with the previous digit": "2101",
        "the last letter": "26",
        "just past the last letter": "27",
    }
    time = Budget(on=[all_ones, invalid_suffix], sizes=(9, 45))
    least_space = "1"
    large = {repeated_tens: 100}

    def samples(self):
        return map(str, range(1, 40))

    def allows(self, s):
        return len(s) <= 100 and s.isascii() and s.isdigit() and self.reference(s) < 2**31
