from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.counting_bits import brute_force


def make_upper_bound(n):
    """The integers up to n."""
    return n


class TestCountingBits(Drill):
    inputs = arguments(st.integers(0, 40))
    oracle = brute_force
    edges = {"only zero": 0, "up to one": 1, "a power of two": 16, "more than a byte": 300}
    time = Budget(on=[make_upper_bound], sizes=(128, 2048))
    large = {make_upper_bound: 70_000}  # beyond 16 bits

    def allows(self, n):
        return 0 <= n <= 100_000
