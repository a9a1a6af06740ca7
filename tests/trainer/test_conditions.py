"""The condition that failing inputs share, and the nearest input that passes."""

from pathlib import Path
from random import Random

import pytest
from rich.console import Console

from dojo.checks.cases import Case
from dojo.content import catalog
from dojo.drill import Script
from dojo.execution.attempt import Attempt
from dojo.execution.source import Source
from dojo.grading.conditions.contrast import build_contrast
from dojo.grading.conditions.properties import list_properties
from dojo.grading.conditions.selection import Observation, select_condition
from dojo.results import Contrast, Explanation, Failure, Verdict
from dojo.views.grading import render_explanation
from tools.attempts import get_specs


def create_case(name, value):
    return Case(get_specs(catalog.find_kata(name))[0], value)


def contrast_attempt(body, nums, prefix="", is_nonterminating=False):
    case = create_case("contains_duplicate", (nums,))
    source = Source(Path("attempt.py"), f"{prefix}def contains_duplicate(nums):\n    {body}\n")
    return build_contrast(Attempt(case.spec.kata, source), case, is_nonterminating)


def create_observations(count, properties, is_failing, size=5):
    return [Observation(properties, size, is_failing)] * count


def test_a_shared_property_is_reported_with_its_counts():
    observations = create_observations(40, ["A", "B"], True)
    observations += create_observations(10, ["A", "B"], False)
    observations += create_observations(90, ["A"], False)
    assert select_condition(observations) == (
        "Fails only when B: 40 of 40 failing inputs, and 10% of the passing ones."
    )


def test_two_properties_are_paired_if_neither_suffices():
    observations = create_observations(40, ["A", "B"], True)
    observations += create_observations(50, ["A"], False) + create_observations(50, ["B"], False)
    assert select_condition(observations).startswith("Fails only when A and B: 40 of 40")


def test_a_property_with_exceptions_is_not_called_necessary():
    observations = create_observations(90, ["A"], True) + create_observations(10, [], True)
    observations += create_observations(100, [], False)
    assert select_condition(observations).startswith("Fails mostly when A: 90 of 100")


def test_a_property_that_comes_with_size_is_not_reported():
    observations = create_observations(100, ["A"], True, size=20)
    observations += create_observations(30, ["A"], False, size=20)
    observations += create_observations(500, [], False, size=2)
    assert select_condition(observations) is None


@pytest.mark.parametrize("failing_count", [1, 3, 6, 12, 50])
def test_random_failures_have_no_condition(failing_count):
    rng = Random(failing_count)
    observations = [
        Observation([f"P{i}" for i in range(100) if rng.random() < 0.3], 5, index < failing_count)
        for index in range(300)
    ]
    assert select_condition(observations) is None


def test_a_base_case_needs_only_one_failure():
    observations = create_observations(1, ["root is None"], True, size=0)
    observations += create_observations(50, [], False)
    assert select_condition(observations).startswith("Fails only when root is None: 1 of 1")


@pytest.mark.parametrize(
    ("name", "value", "true_clause", "false_clause"),
    [
        ("decode_ways", "10", "s contains '0'", "s starts with '0'"),
        ("two_sum", ([3, 1, 5], 6), "target is twice an item of nums", "target is in nums"),
        (
            "merge_intervals",
            [[1, 2], [2, 3]],
            "one interval ends where another starts",
            "one interval overlaps another",
        ),
        (
            "course_schedule",
            (3, [[0, 1], [1, 2], [0, 2]]),
            "prerequisites has a cycle, ignoring direction",
            "prerequisites has a directed cycle",
        ),
        (
            "trie",
            Script([("insert", "ab"), ("search", "a")]),
            "search's argument matches a proper prefix of one passed to insert",
            "search receives an extension of a string passed to insert",
        ),
        ("spiral_matrix", [[1], [2]], "matrix has one column", "matrix is square"),
        (
            "lru_cache",
            Script([("put", 1, 1), ("get", 1)], [1]),
            "get follows put with the same key",
            "put follows get with the same key",
        ),
    ],
)
def test_properties_use_the_parameter_names(name, value, true_clause, false_clause):
    properties = list_properties(create_case(name, value))
    assert true_clause in properties and false_clause not in properties


def test_a_wrong_answer_gets_a_condition_and_a_passing_call_of_the_same_length():
    contrast = contrast_attempt("return len(set(map(abs, nums))) < len(nums)", [1, -1])
    assert "nums contains a number and its negation" in contrast.condition
    [call] = contrast.passing_call
    first, second = eval(call, {"contains_duplicate": list})
    assert first + second != 0 and (first == 1 or second == -1)


def test_an_infinite_loop_gets_a_condition():
    body = "while nums[0] == 0: pass\n    return len(set(nums)) < len(nums)"
    contrast = contrast_attempt(body, [0], is_nonterminating=True)
    assert contrast.condition.startswith("Fails only when nums starts with 0")


def test_an_attempt_that_always_fails_is_described_as_such():
    assert contrast_attempt("return 1 / 0", [0]) == Contrast(
        "Fails on nearly every input: 300 of 300 tried."
    )


def test_state_that_persists_between_calls_is_not_blamed_on_the_input():
    body = "return any(x in seen or seen.add(x) for x in nums)"
    assert contrast_attempt(body, [0], prefix="seen = set()\n") == Contrast()


def test_the_passing_call_is_shown_below_the_failing_one():
    verdict = Verdict.failing("two_sum", Failure("answer", "wrong answer", call=["f([0])"]))
    explanation = Explanation(verdict, contrast=Contrast("Fails only when [red].", ["f([1])"]))
    with (console := Console()).capture() as capture:
        console.print(render_explanation(explanation, Path("attempt.py"), with_edit=False))
    assert "Fails only when [red].\nFails:  f([0])\nPasses: f([1])\n" in capture.get()
