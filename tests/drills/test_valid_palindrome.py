from string import punctuation

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.valid_palindrome import filter_and_reverse
from tests.drills.support.arrays import (
    PRINTABLE,
    is_valid_string,
    make_random_string,
    make_random_strings,
    make_string_strategy,
)


def make_alphanumeric_palindrome(n):
    """A palindrome of letters and digits."""
    half = make_random_string("abAB12", n // 2)
    return half + half[::-1].swapcase()


def make_punctuated_palindrome(n):
    """A palindrome that is mostly punctuation."""
    return "a, ." * (n // 4)


class TestValidPalindrome(Drill):
    inputs = arguments(make_string_strategy("aAb0 ,"))
    oracle = filter_and_reverse
    edges = {
        "one space": " ",
        "only punctuation": ".,",
        "every punctuation character": f"a{punctuation}A",
        "an underscore": "ab_a",
        "different digits": "1a2",
        "code points that differ by 32": "0P",
        "a mismatch in the middle": "abcdba",
    }
    time = Budget(on=[make_alphanumeric_palindrome, make_punctuated_palindrome])
    least_space = "1"

    def samples(self):
        yield from (f"{character}m" for character in PRINTABLE)
        yield from (
            text + text[::-1].upper().replace(" ", "") for text in make_random_strings("az9 :")
        )

    def allows(self, s):
        return is_valid_string(s, (1, 200_000), PRINTABLE)
