"""Answers that use the global `random` module."""

from pathlib import Path
from random import Random

import pytest

from dojo.content import catalog
from dojo.drill.chance import check_distribution
from dojo.execution.attempt import Attempt
from dojo.execution.source import Source
from dojo.grading.call_parser import parse_calls

PICKER = """
from random import random
class Solution:
    def __init__(self, w):
        self.length = len(w)
    def pickIndex(self):
        return random() * self.length
"""


@pytest.mark.parametrize("seed", range(20))
def test_independent_draws_are_accepted(seed):
    check_distribution("f()", Random(seed).choices([0, 1], [1, 3], k=1000), {0: 1, 1: 3})


@pytest.mark.parametrize(
    ("draws", "message"),
    [([0, 1, 2], "not one of"), ([0, 1, 1], "returns 0 in 33%"), ([0, 1], "repeats .* in 0%")],
)
def test_other_draws_are_rejected(draws, message):
    with pytest.raises(AssertionError, match=message):
        check_distribution("f()", draws * 500, {0: 1, 1: 1})


def test_the_reported_calls_reproduce_the_random_result():
    kata = catalog.find_kata("weighted_random_pick")
    attempt = Attempt(kata, Source(Path("attempt.py"), PICKER))
    calls = parse_calls(kata, '["Solution","pickIndex"] [[[1,3]],[]]')
    run = attempt.runner.run(attempt.runner.create_executor(attempt.code), calls, attempt.limits)
    *setup_lines, call = attempt.format_calls(calls)
    names = {}
    exec("\n".join([PICKER, *setup_lines]), names)
    assert eval(call, names) == run.result
