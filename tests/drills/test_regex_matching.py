import re
from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.regex_matching import bottom_up_dp

from .support.arrays import is_valid_string

TOKENS = ["a", "b", ".", "a*", "b*", ".*"]
patterns = st.lists(st.sampled_from(TOKENS), min_size=1, max_size=4).map("".join)


def late_mismatch(n):
    """Many stars that all match, before a letter that does not."""
    return "a" * n, ("a*.*" * n)[: n // 2 * 2 - 4] + "ba*"


def early_mismatch(n):
    """Many stars that all match, after a letter that does not."""
    return "a" * n, "a*b" + (".*a*" * n)[: n // 2 * 2 - 4]


class TestRegexMatching(Drill):
    inputs = arguments(st.text("ab", min_size=1, max_size=5), patterns)
    oracle = bottom_up_dp
    edges = {
        "only a prefix matches": ("ab", "a"),
        "only a suffix matches": ("ab", "b"),
        "a dot needs a character": ("a", "a."),
        "leading stars match nothing": ("z", "a*b*z"),
        "trailing stars match nothing": ("z", "za*.*"),
        "a star must leave a character": ("aaa", "a*a"),
        "a starred dot matches different letters": ("abc", ".*"),
        "a star repeats only its own letter": ("ab", "a*"),
        "a matching star is skipped": ("ab", "a*ab"),
    }
    # At these sizes only exponential time fails, so a loop over the repetitions passes.
    time = Budget(
        on=[late_mismatch, early_mismatch],
        sizes=(10, 20),
        slack=6,
        variables=lambda s, p: {"m": len(s), "n": len(p)},
    )

    def samples(self):
        rng = Random(0)
        for _ in range(40):
            yield "".join(rng.choices("ab", k=8)), "".join(rng.choices(TOKENS, k=6))

    def allows(self, s, p):
        is_pattern = re.fullmatch(r"([a-z.]\*?)+", p) is not None
        return is_valid_string(s, (1, 20)) and len(p) <= 20 and is_pattern
