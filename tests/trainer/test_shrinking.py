"""Shrinking, in this process, on the drill of `max_subarray`."""

from dataclasses import replace
from pathlib import Path

import pytest

from dojo.checks.cases import Case
from dojo.checks.context import GradingContext
from dojo.execution.attempt import Attempt
from dojo.execution.runner import Limits
from dojo.execution.source import Source
from dojo.grading.shrinking import Counterexample, shrink, try_case
from dojo.results import Cause
from dojo.values.calls import Run
from tests.drills import test_max_subarray

SPEC = test_max_subarray.TestMaxSubarray.get_spec()
LONG_INPUT = [4, -2, 7, 31, -9, 5, 5, -8, 6, 1, -3, 2]
CORRECT_BODY = "return max(accumulate(nums, lambda best, x: max(best, 0) + x))"


def run_case(*lines, nums=LONG_INPUT, spec=SPEC):
    """Run a correct solution, with `lines` inserted at the start of its body."""
    text = "\n    ".join(["def max_subarray(nums):", *lines, CORRECT_BODY])
    context = GradingContext(Attempt(spec.kata, Source(Path("attempt.py"), text)))
    return try_case(context, Case(spec, nums), Limits(steps=100_000))


def get_input(counterexample):
    return counterexample.case.args[0]


def test_try_case_distinguishes_a_pass_from_a_failure():
    assert isinstance(run_case(), Run)
    assert isinstance(run_case("return 0"), Counterexample)


@pytest.mark.parametrize("spec", [SPEC, replace(SPEC, inputs=None)], ids=["strategy", "greedy"])
def test_an_input_shrinks_to_the_shortest_failing_length(spec):
    assert len(get_input(shrink(run_case("if len(nums) > 2: return 999", spec=spec)))) == 3


def test_a_value_outside_the_strategy_is_kept():
    assert get_input(shrink(run_case("if 31 in nums: return -1"))) == [31]


def test_shrinking_stays_within_the_constraints():
    spec = replace(SPEC, allows=lambda nums: len(nums) >= 4)
    assert len(get_input(shrink(run_case("return 999", spec=spec)))) == 4


def test_without_a_strategy_or_constraints_the_original_is_kept():
    original = run_case("return 999", spec=replace(SPEC, inputs=None, allows=None))
    assert shrink(original) is original


def test_a_minimal_input_is_kept():
    original = run_case("return 999", nums=[0])
    assert shrink(original) is original


@pytest.mark.parametrize("other_bug", ["raise KeyError", "raise IndexError", "return 999"])
def test_a_different_bug_on_a_smaller_input_is_ignored(other_bug):
    smallest = shrink(run_case(f"if len(nums) < 3: {other_bug}", "raise KeyError"))
    assert len(get_input(smallest)) == 3
    assert smallest.attempt.runner.get_traceback_lines(smallest.error) == [3]


def test_a_smaller_input_must_also_fail_on_a_fresh_import():
    original = run_case(
        "if len(nums) > 10: max_subarray.x = 1", "if vars(max_subarray): return 999"
    )
    assert shrink(original) is original


def test_an_infinite_loop_shrinks_and_stays_nonterminating():
    smallest = shrink(run_case("while len(nums) > 1: pass"))
    assert len(get_input(smallest)) == 2
    assert smallest.error.failure.cause is Cause.NONTERMINATION


def test_a_loop_that_terminates_on_the_smaller_input_is_too_slow():
    smallest = shrink(run_case("for _ in range(50_000 * len(nums)): pass"))
    assert get_input(smallest) == LONG_INPUT
    assert smallest.error.failure.is_too_slow
