from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.pattern_wait import markov_chain


def one_letter(n):
    """One letter, repeated n times."""
    return "a" * n, "ab"


def different_middle_letter(n):
    """A run of n equal letters, with another in the middle."""
    return "a" * (n // 2) + "b" + "a" * (n // 2), "ab"


def alternating(n):
    """A pattern of n letters that alternates between two."""
    return "ab" * (n // 2), "ab"


def random_letters(n):
    """A pattern of n random letters."""
    return "".join(Random(n).choices("ab", k=n)), "ab"


def fibonacci_word(n):
    """A Fibonacci word of n letters, which overlaps itself in many ways."""
    shorter, word = "a", "ab"
    while len(word) < n:
        shorter, word = word, word + shorter
    return word[:n], "ab0123456789"


def thue_morse_ends(n):
    """A word of n letters whose two ends differ, yet have equal polynomial hashes modulo 2⁶⁴."""
    word = "".join("ab"[i.bit_count() % 2] for i in range(2048))
    return word[:1024] + "a" * (n - 2048) + word[1024:], "ab0123456789"


class TestExpectedWait(Drill):
    inputs = arguments(st.text("ab", max_size=10), st.sampled_from(["ab", "abc"]))
    oracle = markov_chain
    edges = {
        "an empty pattern": ("", "ab"),
        "an empty alphabet": ("", ""),
        "one letter": ("a", "abc"),
        "a one-letter alphabet": ("aaa", "a"),
        "unused letters": ("aa", "abc"),
        "several borders": ("aaaa", "ab"),
        "nested borders": ("ababa", "ab"),
        "falls back, not to the start": ("aabaaa", "ab"),
        "falls back twice": ("aaab", "ab"),
        "falls back and then matches": ("abacabab", "abc"),
        "a palindrome": ("abba", "ab"),
        "any characters": ("#$.猴 #$", " 猴.$#"),
        "special in a regular expression": ("^]\\-", "^-]\\"),
        "case matters": ("aA", "Aa"),
        "beyond float precision": ("a" * 35, "abc"),
    }
    malformed = {"a letter that the alphabet lacks": ("aca", "ab")}
    time = Budget(
        on=[one_letter, different_middle_letter, alternating, random_letters],
        sizes=(48, 768),
        variables=lambda pattern, alphabet: {"n": len(pattern), "k": len(alphabet)},
    )
    large = {fibonacci_word: 5000, thue_morse_ends: 5000, one_letter: 1500}

    def samples(self):
        for shape in different_middle_letter, alternating, random_letters, fibonacci_word:
            yield from ((shape(n)[0], "abc") for n in (6, 11, 19, 32, 70))

    def allows(self, pattern, alphabet):
        is_distinct = len(set(alphabet)) == len(alphabet)
        return len(pattern) <= 5000 and set(pattern) <= set(alphabet) and is_distinct
