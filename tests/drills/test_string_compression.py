from hypothesis import strategies as st

from dojo.drill import Budget, arguments
from solutions.approaches.string_compression import extra_list
from tests.drills.support.arrays import PRINTABLE, is_in_range
from tests.drills.support.compaction import Compaction

CHARACTERS = set(PRINTABLE) - {" "}


def make_pairs(n):
    """Runs of length 2."""
    return ["ab"[i // 2 % 2] for i in range(n)]


def make_single_run(n):
    """One character, repeated."""
    return ["a"] * n


def expand_runs(runs):
    return [char for char, run_length in runs for _ in range(run_length)]


class TestStringCompression(Compaction):
    runs = st.tuples(st.sampled_from("abA2#"), st.sampled_from([1, 1, 2, 3, 9, 10, 12]))
    inputs = arguments(st.lists(runs, min_size=1, max_size=4).map(expand_runs))
    oracle = extra_list
    edges = {
        "a single character": ["a"],
        "a character in two runs": list("aabaa"),
        "digits as characters": list("1122223"),
        "a two-digit length": ["a"] * 10 + ["b"],
        "a three-digit length": ["a"] * 102,
    }
    time = Budget(on=[make_pairs, make_single_run], sizes=(125, 2000))
    space = Budget(on=[make_pairs], sizes=(125, 2000), noise_bytes=400)

    def allows(self, chars):
        return is_in_range(len(chars), (1, 2000)) and set(chars) <= CHARACTERS
