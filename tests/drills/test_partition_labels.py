from string import ascii_lowercase

from dojo.drill import Budget, Drill, arguments
from dojo.drill.shapes import one_letter, random_letters
from solutions.approaches.partition_labels import brute_force

from .support.arrays import is_valid_string, make_random_strings, make_string_strategy


def three_runs(n):
    """Three long runs, each of a different letter."""
    return "".join("abc"[3 * i // n] for i in range(n))


class TestPartitionLabels(Drill):
    inputs = arguments(make_string_strategy("abcde"))
    oracle = brute_force
    edges = {
        "one letter": "z",
        "every letter once": ascii_lowercase,
        "a chain of overlapping letters": "abacbdcde",
        "a letter nested in another": "abbcad",
        "the last letter joins all the parts": "aabbcca",
    }
    time = Budget(
        on=[one_letter, random_letters],
        worst_case=[three_runs],
        advice="Compute the last index of each letter once.",
        sizes=(15, 480),
    )

    def samples(self):
        return make_random_strings(ascii_lowercase, count=10)

    def allows(self, s):
        return is_valid_string(s, length=(1, 500))
