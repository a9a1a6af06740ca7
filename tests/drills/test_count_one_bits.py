from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments


def all_ones(n):
    """A number whose bits are all 1."""
    return 2 ** (n.bit_length() - 1) - 1


def power_of_two(n):
    """A power of two."""
    return all_ones(n) + 1


class TestCountOneBits(Drill):
    inputs = arguments(st.integers(1, 300))
    edges = {"the minimum value": 1, "only the highest bit": 2**30, "every bit": 2**31 - 1}
    time = Budget(on=[all_ones, power_of_two], sizes=(256, 65_536))

    def oracle(self, n):
        return n.bit_count()

    def samples(self):
        return Random(0).sample(range(1, 2**31), 20)

    def allows(self, n):
        return 1 <= n < 2**31
