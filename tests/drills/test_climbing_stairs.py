from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments


def make_staircase(n):
    """A staircase."""
    return n


class TestClimbingStairs(Drill):
    inputs = arguments(st.integers(1, 14))
    edges = {"one stair": 1, "two stairs": 2}
    # At these sizes only exponential time fails, so a sum of factorials earns just a remark.
    time = Budget(on=[make_staircase], sizes=(9, 45), slack=6)
    least_space = "1"

    def allows(self, n):
        return 1 <= n <= 45
