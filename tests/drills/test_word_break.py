from random import Random
from string import ascii_lowercase

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.word_break import brute_force

WORDS = ["a", "aa", "aaa", "bb"]


def unmatched_middle(n):
    """A string whose halves have many segmentations, around a letter that matches no word."""
    return "a" * (n // 2) + "b" + "a" * (n - n // 2 - 1), WORDS


def many_segmentations(n):
    """A string with exponentially many segmentations."""
    return "a" * n, WORDS


class TestWordBreak(Drill):
    inputs = arguments(
        st.text("ab", min_size=1, max_size=8),
        st.lists(st.text("ab", min_size=1, max_size=3), min_size=1, max_size=4, unique=True),
    )
    oracle = brute_force
    edges = {
        "a word used twice": ("abab", ["ab"]),
        "the greedy longest match fails": ("abcd", ["abc", "ab", "cd"]),
        "the greedy shortest match fails": ("abc", ["a", "ab", "c"]),
        "words may not overlap": ("aba", ["ab", "ba"]),
        "a word inside another": ("cabd", ["ab", "cd"]),
        "a word longer than the string": ("a", ["aa"]),
        "the longest word": ("z" * 20 + "a", ["a", "z" * 20]),
    }
    time = Budget(on=[unmatched_middle, many_segmentations], sizes=(12, 120))
    best_time = "n"
    large = {unmatched_middle: 300}

    def samples(self):
        rng = Random(0)
        for _ in range(15):
            words = sorted({"".join(rng.choices("abc", k=rng.randint(2, 4))) for _ in range(6)})
            s = "".join(rng.choices(words, k=5))
            yield s, words
            yield s[1:], words

    def allows(self, s, word_dict):
        return (
            1 <= len(s) <= 300
            and 1 <= len(set(word_dict)) == len(word_dict) <= 1000
            and all(1 <= len(word) <= 20 for word in word_dict)
            and set(s).union(*word_dict) <= set(ascii_lowercase)
        )
