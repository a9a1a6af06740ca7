from string import ascii_letters

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.distinct_subsequences import distinct_subsequences

from .support.arrays import is_valid_string, make_random_string, make_string_strategy


def swapped_middle(n):
    """Many partial matches, which all fail on two swapped letters in the middle."""
    long_run, short_run = "a" * (n // 2), "a" * (n // 4)
    return f"{long_run}cb{long_run}", f"{short_run}bc{short_run}"


def many_matches(n):
    """One letter, repeated twice as often in `s` as in `t`."""
    return "a" * n, "a" * (n // 2)


def random_strings(n):
    """A random string of two letters, and every other character of it."""
    s = make_random_string("ab", n)
    return s, s[::2]


class TestDistinctSubsequences(Drill):
    inputs = arguments(make_string_strategy("ab"), st.text("ab", min_size=1, max_size=3))
    edges = {
        "equal strings": ("abz", "abz"),
        "t is longer": ("a", "aa"),
        "a repeated letter": ("aaaa", "aa"),
        "order matters": ("ba", "ab"),
        "case matters": ("aAZz", "AZ"),
    }
    time = Budget(
        on=[swapped_middle], sizes=(12, 192), variables=lambda s, t: {"m": len(s), "n": len(t)}
    )
    least_space = "n"
    large = {many_matches: 33, random_strings: 40}

    def samples(self):
        return map(random_strings, range(8, 16))

    def allows(self, s, t):
        is_valid = all(is_valid_string(text, (1, 1000), ascii_letters) for text in (s, t))
        return is_valid and distinct_subsequences(s, t) < 2**31
