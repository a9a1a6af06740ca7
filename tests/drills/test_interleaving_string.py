from hypothesis import strategies as st

from dojo.drill import Budget, Drill
from solutions.approaches.interleaving_string import top_down_memoization

from .support.arrays import is_valid_string, make_random_strings, shuffle_copy

texts = st.text("abc", max_size=4)


def add_permutation(pair):
    return st.permutations("".join(pair)).map(lambda letters: (*pair, "".join(letters)))


def interleave_randomly(s1, s2):
    sources = shuffle_copy([iter(s1)] * len(s1) + [iter(s2)] * len(s2))
    return "".join(map(next, sources))


def swapped_middle(n):
    """Strings that interleave in many ways, except for two swapped letters in the middle."""
    run = "a" * (n // 2 - 1)
    return f"{run}bc{run}", f"{run}aa{run}", f"{run}{run}acba{run}{run}"


def one_letter(n):
    """Three strings of the same letter."""
    return "a" * n, "a" * n, "a" * (2 * n)


class TestInterleavingString(Drill):
    inputs = st.tuples(texts, texts).flatmap(add_permutation)
    oracle = top_down_memoization
    edges = {
        "all empty": ("", "", ""),
        "s3 is too long": ("a", "b", "abz"),
        "s3 is too short": ("a", "b", "a"),
        "only s3 is empty": ("a", "b", ""),
        "s1 is empty": ("", "ab", "bb"),
        "s2 is empty": ("ab", "", "bb"),
        "a tie must go to s2": ("ab", "ac", "acab"),
        "a tie must go to s1": ("ab", "ac", "abac"),
        "both are subsequences, which overlap": ("ab", "ab", "abba"),
    }
    time = Budget(
        on=[swapped_middle, one_letter],
        sizes=(8, 96),
        variables=lambda s1, s2, s3: {"m": len(s1), "n": len(s2)},
    )
    least_space = "n"

    def samples(self):
        for text in make_random_strings("ab", count=12):
            s1, s2 = text[::2], text[1::2]
            s3 = interleave_randomly(s1, s2)
            yield s1, s2, s3
            yield s1, s2, s3[1:] + s3[0]

    def allows(self, s1, s2, s3):
        return (
            max(len(s1), len(s2)) <= 100
            and len(s3) <= 200
            and is_valid_string(s1 + s2 + s3, (0, 400))
        )
