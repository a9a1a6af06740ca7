from random import Random
from string import ascii_lowercase

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments

texts = st.text("abc", min_size=1, max_size=6)


def disjoint_alphabets(n):
    """Two strings with no letter in common."""
    return "a" * n, "b" * n


def random_strings(n):
    """Two random strings of the same four letters."""
    rng = Random(n)
    return "".join(rng.choices("acgt", k=n)), "".join(rng.choices("acgt", k=n))


def unrelated_texts(n):
    """Two random strings over the whole alphabet."""
    rng = Random(n)
    return "".join(rng.choices(ascii_lowercase, k=n)), "".join(rng.choices(ascii_lowercase, k=n))


class TestLongestCommonSubsequence(Drill):
    inputs = arguments(texts, texts)
    edges = {
        "nothing in common": ("a", "z"),
        "a letter is matched only once": ("a", "aaa"),
        "a letter is matched only once, arguments swapped": ("aaa", "a"),
        "order matters": ("abc", "cba"),
        "the greedy first match is not optimal": ("abcd", "bcda"),
    }
    time = Budget(
        on=[disjoint_alphabets, random_strings],
        sizes=(11, 176),
        variables=lambda text1, text2: {"m": len(text1), "n": len(text2)},
    )
    least_space = "n"
    large = {unrelated_texts: 22}  # with few matches, no other alignment hides a wrong DP entry

    def samples(self):
        return map(random_strings, range(6, 11))

    def allows(self, text1, text2):
        lengths_fit = 1 <= len(text1) <= 1000 and 1 <= len(text2) <= 1000
        return lengths_fit and all("a" <= letter <= "z" for letter in text1 + text2)
