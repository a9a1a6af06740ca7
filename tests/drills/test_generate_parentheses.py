from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.generate_parentheses import dynamic_programming


def make_pair_count(n):
    """A growing number of pairs."""
    return n


class TestGenerateParentheses(Drill):
    inputs = arguments(st.integers(1, 6))
    oracle = dynamic_programming
    canonical = sorted
    edges = {"one pair": 1, "two nested groups side by side": 4}
    # Enumerating all 4^n strings exceeds the budget by only a small factor at n = 8.
    time = Budget(on=[make_pair_count], sizes=(3, 8), slack=2)

    def samples(self):
        return range(1, 8)

    def allows(self, n):
        return 1 <= n <= 8
