"""What is only a remark: cheap copying, a slow worst case, and library names."""

from dataclasses import replace
from pathlib import Path

import pytest

from dojo.checks import budget_stage, copying
from dojo.checks.budgets import BudgetExceeded, create_benchmarks
from dojo.checks.context import GradingContext
from dojo.checks.library_use import find_library_remarks
from dojo.content import catalog
from dojo.execution.attempt import Attempt
from dojo.execution.source import Source
from dojo.meter.program import Program
from dojo.meter.steps import StepProfile
from tools.attempts import get_specs, load_attempts

JUMP_GAME = """\
def jump_game(nums):
    reach, rest = 0, list(nums)
    for index, jump in enumerate(nums):
        {}
        if index <= reach:
            reach = max(reach, index + jump)
    return reach >= len(nums) - 1
"""
MAX_SUBARRAY = """\
def max_subarray(nums):
    best = here = nums.pop(0)
    while nums:
        here = max(here, 0) + nums.pop(0)
        best = max(best, here)
    return best
"""


def create_context(name, text):
    kata = catalog.find_kata(name)
    return get_specs(kata)[0], GradingContext(Attempt(kata, Source(Path("mine.py"), text)))


def check_budgets(name, text):
    spec, context = create_context(name, text)
    budget_stage.check_budgets(spec, context)
    return context


def read_attempt(kata_name, name):
    return next(a.text for a in load_attempts(catalog.find_kata(kata_name)) if a.name == name)


@pytest.mark.parametrize(
    ("statement", "advice"), [("rest.pop(0)", "collections.deque"), ("rest = rest[1:]", "indices")]
)
def test_cheap_copying_is_a_remark_with_the_true_class(statement, advice):
    context = check_budgets("jump_game", JUMP_GAME.format(statement))
    assert context.measured[0].time == "n²"
    assert context.remarks[0].line == 4 and advice in context.remarks[0].message


@pytest.mark.parametrize(
    "statement", ["-1 in rest", "-1 in rest[index:]", "sum(rest[index:])", "list(range(index))"]
)
def test_a_nested_loop_inside_a_builtin_fails(statement):
    with pytest.raises(BudgetExceeded):
        check_budgets("jump_game", JUMP_GAME.format(statement))


def test_copying_fails_if_the_largest_input_makes_it_slow():
    with pytest.raises(BudgetExceeded, match="n²"):
        check_budgets("max_subarray", MAX_SUBARRAY)


def test_copying_fails_under_the_strict_policy():
    spec, context = create_context("jump_game", JUMP_GAME.format("rest.pop(0)"))
    spec = replace(spec, kata=replace(spec.kata, policy=catalog.POLICIES["strict"]))
    with pytest.raises(BudgetExceeded):
        budget_stage.check_budgets(spec, context)


@pytest.mark.parametrize(("name", "limit"), [("max_subarray", 100_000), ("level_order", 2000)])
def test_the_largest_input_comes_from_allows(name, limit):
    benchmark = next(create_benchmarks(*create_context(name, ""), "time"))
    assert copying.is_size_allowed(benchmark, limit)
    assert not copying.is_size_allowed(benchmark, limit + 1)


def test_copying_that_stays_below_the_budget_is_not_remarked():
    context = check_budgets("word_search", read_attempt("word_search", "marks_the_board"))
    assert not context.remarks


def test_a_fixed_pivot_is_a_remark_that_names_the_worst_case():
    text = read_attempt("k_closest_points", "quickselect_with_the_last_pivot")
    message = check_budgets("k_closest_points", text).remarks[0].message
    assert "O(n²)" in message and "already sorted" in message


def test_a_whole_level_of_prefixes_is_not_linear_space():
    text = read_attempt("letter_combinations", "digit_by_digit")
    assert check_budgets("letter_combinations", text).measured[0].space is None


def test_a_worst_case_remark_ends_with_the_advice_of_its_budget():
    text = read_attempt("redundant_connection", "unoptimized_union_find")
    message = check_budgets("redundant_connection", text).remarks[0].message
    assert "O(n²)" in message and "path compression" in message and "pivot" not in message


@pytest.mark.parametrize(
    ("kata", "attempt", "space"),
    [
        ("palindrome_partitioning", "partitions_of_each_suffix", "n·2^n"),
        ("palindrome_partitioning", "palindrome_table", "n²"),
        ("coin_change_ii", "memo_table", "k·n"),
        ("regex_matching", "flat_memo_table", "m·n"),
    ],
)
def test_the_space_class_of_a_table_is_correct_or_absent(kata, attempt, space):
    assert check_budgets(kata, read_attempt(kata, attempt)).measured[0].space in (space, None)


def test_ufunc_buffers_do_not_hide_a_quadratic_array():
    spec, context = create_context("embedding", read_attempt("embedding", "one_hot_product"))
    with pytest.raises(BudgetExceeded):
        budget_stage.check_budgets(spec, context)
    assert context.measured[0].space == "n²"


def profile_generator(body, n):
    text = f"def walk(n):\n    if n:\n        {body}\n        yield n\n"
    program = Program(text, "snippet")
    items = list(program.load(metered=True, show_prints=False).walk(n))
    return items, StepProfile.from_counter(program.step_counter)


@pytest.mark.parametrize("body", ["yield from walk(n - 1)", "for x in walk(n - 1): yield x"])
def test_each_enclosing_generator_relays_an_item(body):
    items, profile = profile_generator(body, 100)
    assert items == [*range(1, 101)]
    assert sum(profile.transfers.values()) == 100 * 99 // 2
    assert profile.exclude_transfers().steps < 500


@pytest.mark.parametrize("body", ["yield from range(n)", "for x in range(n): yield x"])
def test_producing_an_item_is_not_a_transfer(body):
    _, profile = profile_generator(body, 100)
    assert profile.steps >= 100 and not profile.transfers


def test_delegation_forwards_sent_and_returned_values():
    text = "def inner():\n    return (yield)\ndef outer():\n    yield (yield from inner())\n"
    generator = Program(text, "snippet").load(metered=True, show_prints=False).outer()
    assert (next(generator), generator.send(7)) == (None, 7)


def find_remarks(name, text):
    attempt = create_context(name, text)[1].attempt
    return [(remark.kind, remark.line) for remark in find_library_remarks(attempt)]


@pytest.mark.parametrize(
    ("header", "expression", "expected"),
    [
        ("", "heapq.heapify(nums)", [("import", 3)]),
        ("import collections", "deque(nums)", [("import", 3)]),
        ("import heapq", "heapq.heapify(nums)", []),
        ("from collections import *", "deque(nums)", []),
        ("def reduce(): pass", "reduce()", []),
        ("", "[count for count in nums]", []),
        ("", "ListNode(0)", []),
    ],
)
def test_a_missing_import_is_a_remark_except_in_annotations(header, expression, expected):
    text = f"{header}\ndef max_subarray(nums: List[int]):\n    return {expression}\n"
    assert find_remarks("max_subarray", text) == expected


@pytest.mark.parametrize(
    ("header", "base", "expected"),
    [
        ("from collections import OrderedDict as Ordered", "Ordered", [("library", 2)]),
        ("import collections", "collections.OrderedDict", [("library", 2)]),
        ("", "OrderedDict", [("library", 2), ("import", 2)]),
        ("from collections import OrderedDict", "dict", []),
    ],
)
def test_a_discouraged_name_is_a_remark_where_it_is_used(header, base, expected):
    assert find_remarks("lru_cache", f"{header}\nclass LRUCache({base}): pass\n") == expected
