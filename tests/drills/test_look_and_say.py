from random import Random
from string import digits

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.look_and_say import repeated_slicing

terms = st.text("0129", max_size=8)


def alternating_digits(n):
    """A term of n digits, with no two adjacent digits equal."""
    return "12" * (n // 2)


def one_run(n):
    """A run of n equal digits."""
    return "7" * n


def large_term_index(n):
    """A term with more digits than `int` accepts."""
    return n


class TestNextTerm(Drill):
    inputs = arguments(terms)
    oracle = repeated_slicing
    edges = {
        "one digit": "1",
        "a zero": "0",
        "a leading zero": "01",
        "a trailing zero": "10",
        "a digit in two runs": "121",
        "every digit": "9876543210",
        "a count of two digits": "2" * 12 + "1",
        "a count of three digits": "0" * 100,
    }
    time = Budget(on=[alternating_digits, one_run])
    large = {alternating_digits: 20_000, one_run: 20_000}

    def allows(self, term):
        return set(term) <= set(digits)

    def samples(self):
        rng = Random(0)
        for runs in (5, 40):
            yield "".join(rng.choice(digits) * rng.randint(1, 25) for _ in range(runs))


class TestLookAndSay(Drill):
    inputs = arguments(st.integers(1, 7), terms)
    edges = {
        "the seed itself": (1, "007"),
        "an empty seed": (3, ""),
        "a long run": (3, "1" * 10),
        "the fixed point": (50, "22"),
    }
    malformed = {"a term before the first": 0}
    large = {large_term_index: 32}

    def allows(self, n, seed="1"):
        return 1 <= n <= 50 and set(seed) <= set(digits)

    def oracle(self, n, seed="1"):
        return seed if n == 1 else repeated_slicing(self.oracle(n - 1, seed))

    def samples(self):
        return range(1, 22)
