from string import ascii_lowercase

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments

from .support.arrays import is_valid_string, make_random_string

words = st.text("abc", max_size=6)


def disjoint_alphabets(n):
    """Two strings with no letter in common."""
    return "a" * n, "b" * n


def random_strings(n):
    """Two random strings over the whole alphabet."""
    text = make_random_string(ascii_lowercase, 2 * n)
    return text[:n], text[n:]


class TestEditDistance(Drill):
    inputs = arguments(words, words)
    edges = {
        "both empty": ("", ""),
        "only insertions": ("", "z" * 500),
        "only deletions": ("z" * 500, ""),
        "a swap takes two edits": ("ab", "ba"),
        "a shift takes two edits": ("abcd", "bcde"),
        "a letter is matched only once": ("a", "aaa"),
        "a prefix of more than ten deletions": (
            "z" * 11 + ascii_lowercase[:12],
            ascii_lowercase[:12],
        ),
        "the common subsequence is not kept": ("abxy", "zwab"),
    }
    time = Budget(
        on=[disjoint_alphabets, random_strings],
        sizes=(7, 112),
        variables=lambda word1, word2: {"m": len(word1), "n": len(word2)},
    )
    least_space = "n"
    large = {random_strings: 24}

    def allows(self, word1, word2):
        return is_valid_string(word1, (0, 500)) and is_valid_string(word2, (0, 500))
