from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments


def make_trailing_zeros(n):
    """A 13 followed by zeros, so that only the first term depends on the size."""
    return 13 * 10 ** (len(str(n)) - 2)


class TestHappyNumber(Drill):
    inputs = arguments(st.integers(1, 300))
    edges = {
        "one": 1,
        "a happy single digit": 7,
        "a cycle that excludes the first term": 2,
        "a sequence that passes through 7": 1112,
        "the longest sequence that reaches 1": 78_999,
        "the maximum": 2**31 - 1,
    }
    time = Budget(on=[make_trailing_zeros], sizes=(10, 10**9))

    def samples(self):
        return [*range(1, 50), 1_999_999_999, 1_111_111_111]

    def allows(self, n):
        return 1 <= n < 2**31
