import re

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments


def four_letter_keys(n):
    """Digits that have four letters each."""
    return "7979"[:n]


class TestLetterCombinations(Drill):
    inputs = arguments(st.text("23456789", min_size=1, max_size=4))
    draws = 40
    canonical = sorted
    edges = {"a repeated digit": "22"} | {f"only {d}": d for d in "23456789"}
    time = Budget(on=[four_letter_keys], sizes=(1, 4))

    def allows(self, digits):
        return bool(re.fullmatch("[2-9]{1,4}", digits))
