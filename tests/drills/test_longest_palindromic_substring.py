from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from dojo.drill.shapes import one_letter

from .support.palindromes import make_random_strings, near_palindrome


class TestLongestPalindromicSubstring(Drill):
    inputs = arguments(st.text("abc", min_size=1, max_size=8))
    edges = {
        "one letter": "a",
        "distinct letters": "abc",
        "an even length, at the end": "cabba",
        "a substring and its reverse, not adjacent": "abcxycba",
        "case matters": "Aba",
        "digits": "x1001",
    }
    time = [
        Budget(on=[near_palindrome], sizes=(20, 400)),
        # Here every substring is a palindrome.
        Budget(on=[one_letter], sizes=(40, 120)),
    ]

    def samples(self):
        return make_random_strings()

    def check(self, result, s):
        assert isinstance(result, str), "the answer should be a string"
        assert result in s, "it is not a substring"
        assert result == result[::-1], "it is not a palindrome"
        longest = self.reference(s)
        assert len(result) == len(longest), f"{longest!r} is longer"

    def allows(self, s):
        return 1 <= len(s) <= 1000 and s.isascii() and s.isalnum()
