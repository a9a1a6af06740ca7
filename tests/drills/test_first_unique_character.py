from string import ascii_lowercase

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.first_unique_character import brute_force
from tests.drills.support.arrays import is_valid_string, make_random_strings, make_string_strategy


def make_sorted_runs(n):
    """A long run of each letter from a to y, and then a single z."""
    return "".join(ascii_lowercase[25 * i // n] for i in range(n - 1)) + "z"


def make_two_runs(n):
    """A run of a, and then a run of b."""
    return "a" * (n // 2) + "b" * (n - n // 2)


class TestFirstUniqueCharacter(Drill):
    inputs = arguments(make_string_strategy("abcz"))
    oracle = brute_force
    edges = {
        "a single character": "z",
        "no unique character": "abab",
        "three occurrences": "aaab",
        "not in alphabetical order": "ccba",
        "every letter": ascii_lowercase + ascii_lowercase[:-1],
    }
    time = Budget(on=[make_sorted_runs, make_two_runs])
    least_space = "1"

    def samples(self):
        return make_random_strings(ascii_lowercase[::2])

    def allows(self, s):
        return is_valid_string(s, length=(1, 100_000))
