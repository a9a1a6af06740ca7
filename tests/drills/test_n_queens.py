from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments


def square_board(n):
    """A board of side n."""
    return n


class TestNQueens(Drill):
    inputs = arguments(st.integers(1, 5))
    canonical = sorted
    edges = {"one square": 1, "no solution": 2}
    time = Budget(on=[square_board], sizes=(4, 7))
    large = {square_board: 9}

    def samples(self):
        return range(1, 7)

    def allows(self, n):
        return 1 <= n <= 9
