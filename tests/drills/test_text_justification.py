from string import ascii_letters, punctuation

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.text_justification import round_robin
from tests.drills.support.arrays import is_valid_string, make_random_lists

WORDS = ["a", "I", "of", "it.", "the", "well", "don't"]


def make_short_lines(n):
    """A few words on each line."""
    return [WORDS[i % len(WORDS)] for i in range(n)], 12


def make_single_word_lines(n):
    """One word on each line."""
    return ["word"] * n, 6


class TestTextJustification(Drill):
    inputs = arguments(st.lists(st.sampled_from(WORDS), min_size=1, max_size=9), st.integers(5, 14))
    oracle = round_robin
    edges = {
        "the minimum width": (["a", "b"], 1),
        "the maximum width": (["x" * 20] * 5, 100),
        "an exact fit": (["ab", "cd", "e"], 5),
        "one word on a line": (["ab", "cdef"], 5),
        "two extra spaces for three gaps": (["a", "b", "c", "d", "efgh"], 9),
        "a hyphen is not a line break": (["a", "well-made", "up-to-date", "list"], 10),
        "the last word also ends an earlier line": (["a", "b", "long", "b"], 4),
        "several words on the last line": (["a", "b"], 6),
    }
    time = Budget(on=[make_short_lines, make_single_word_lines], sizes=(18, 300))

    def samples(self):
        return [(words, 15 + i) for i, words in enumerate(make_random_lists([*WORDS, "x" * 14]))]

    def allows(self, words, max_width):
        length, alphabet = (1, min(20, max_width)), ascii_letters + punctuation
        are_valid = all(is_valid_string(word, length, alphabet) for word in words)
        return are_valid and 1 <= len(words) <= 300 and max_width <= 100
