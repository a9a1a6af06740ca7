from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from dojo.drill.shapes import one_letter, random_letters
from solutions.approaches.count_palindromes import brute_force

from .support.palindromes import make_random_strings


class TestCountPalindromes(Drill):
    inputs = arguments(st.text("abc", min_size=1, max_size=8))
    oracle = brute_force
    edges = {
        "one letter": "z",
        "one letter repeated": "aaaa",
        "matching ends around a mismatch": "abca",
    }
    time = Budget(on=[one_letter, random_letters], sizes=(10, 160))
    least_space = "1"

    def samples(self):
        return make_random_strings()

    def allows(self, s):
        return 1 <= len(s) <= 1000 and all("a" <= letter <= "z" for letter in s)
