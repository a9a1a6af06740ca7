from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.reverse_bits import string_reversal


def even_number(n):
    """An even integer."""
    return n - n % 2


class TestReverseBits(Drill):
    inputs = arguments(st.integers(0, 150).map(lambda half: 2 * half))
    oracle = string_reversal
    edges = {"zero": 0, "the lowest bit": 2, "the highest bit": 2**30, "every bit": 2**31 - 2}
    time = Budget(on=[even_number], sizes=(256, 65_536))

    def samples(self):
        return Random(0).sample(range(0, 2**31, 2), 20)

    def allows(self, n):
        return 0 <= n < 2**31 and n % 2 == 0
