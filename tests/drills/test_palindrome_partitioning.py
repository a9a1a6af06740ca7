import re

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from dojo.drill.shapes import one_letter, two_letters


class TestPalindromePartitioning(Drill):
    inputs = arguments(st.text("abc", min_size=1, max_size=7))
    draws = 60
    canonical = sorted
    edges = {
        "one letter": "z",
        "equal ends around a non-palindrome": "abca",
        "overlapping palindromes": "ababa",
        "a palindrome whose prefixes are not": "abccba",
        "the maximum length": "abcdefghhgfedcba",
    }
    time = Budget(on=[one_letter, two_letters], sizes=(4, 11))

    def allows(self, s):
        return bool(re.fullmatch("[a-z]{1,16}", s))
