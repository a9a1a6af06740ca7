from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.palindrome_number import string_reversal
from tests.drills.support.arrays import INT32, is_in_range
from tests.drills.support.digits import repeated_digit


class TestPalindromeNumber(Drill):
    inputs = arguments(st.text("012", min_size=1, max_size=5).map(int))
    oracle = string_reversal
    edges = {
        "zero": 0,
        "a trailing zero": 10,
        "a negative number": -1,
        "inner zeros": 1_000_021,
        "the minimum": INT32[0],
        "the maximum": INT32[1],
    }
    time = Budget(on=[repeated_digit], sizes=(10, 10**9))

    def samples(self):
        for half in ("9", "10", "37", "100", "1002", "9999", "21474"):
            for palindrome in map(int, (half + half[::-1], half + half[-2::-1])):
                yield from (palindrome, -palindrome, palindrome + 10, palindrome * 10)

    def allows(self, x):
        return is_in_range(x, INT32)
