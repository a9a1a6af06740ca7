"""Derived input shapes, and the cause that a report gives for a slow attempt."""

from contextlib import suppress
from pathlib import Path

import pytest

from dojo.checks import budget_stage, derived_shapes
from dojo.checks.budgets import BudgetExceeded, create_benchmarks
from dojo.checks.context import GradingContext
from dojo.checks.derived_shapes import derive_shape
from dojo.checks.time_cause import explain_slowness
from dojo.content import catalog
from dojo.content.attempts import load_sample_attempts
from dojo.drill import Script
from dojo.drill.nodes import levels_of, linked, tree, values_of
from dojo.execution.attempt import Attempt
from dojo.execution.source import Source
from tools.attempts import get_specs

REPEATED_MAXIMUM = "with the larger half of the values lowered to the median"


def get_spec(name):
    return get_specs(catalog.find_kata(name))[0]


def derive_arguments(name, value, description):
    return derive_shape(get_spec(name), lambda n: value, description)(0)


def get_sample_text(name, attempt_name):
    attempts = load_sample_attempts(catalog.find_kata(name))
    return next(each.text for each in attempts if each.name == attempt_name)


def create_context(spec, text):
    return GradingContext(Attempt(spec.kata, Source(Path("attempt.py"), text)))


def check_budgets(name, text):
    spec = get_spec(name)
    context = create_context(spec, text)
    budget_stage.check_budgets(spec, context)
    return context


def get_failure(name, text):
    with pytest.raises(BudgetExceeded) as raised:
        check_budgets(name, text)
    return raised.value.failure


@pytest.mark.parametrize(
    ("description", "expected"),
    [
        ("reversed", [2, 5, 1, 9, 4]),
        ("negated", [-4, -9, -1, -5, -2]),
        ("reversed and negated", [-2, -5, -1, -9, -4]),
        ("with small and large values exchanged", [4, 1, 9, 2, 5]),
        (REPEATED_MAXIMUM, [4, 4, 1, 4, 2]),
        ("with the smaller half of the values raised to the median", [4, 9, 4, 5, 4]),
    ],
)
def test_a_list_is_transformed_and_a_scalar_is_not(description, expected):
    assert derive_arguments("two_sum", ([4, 9, 1, 5, 2], 7), description) == (expected, 7)


def test_nodes_are_transformed_on_a_copy():
    root, head = tree([2, 1, 4, None, None, 3]), linked([1, 2, 3])
    [mirrored] = derive_arguments("max_depth", root, "reversed and negated")
    [reversed_head] = derive_arguments("reverse_list", head, "reversed")
    assert levels_of(mirrored) == levels_of(tree([-2, -4, -1, None, -3]))
    assert (values_of(reversed_head), values_of(head)) == ([3, 2, 1], [1, 2, 3])


def test_a_script_keeps_the_order_of_its_methods():
    script = Script([("push", 1), ("push", 2), ("pop",)])
    [derived] = derive_arguments("min_stack", script, "reversed")
    assert derived.steps == [("push", 2), ("push", 1), ("pop",)]


def test_a_transform_that_changes_nothing_gives_no_shape():
    with pytest.raises(ValueError, match="changes no argument"):
        derive_arguments("two_sum", ([7, 7], 14), "reversed")


def test_a_derived_shape_exposes_a_nested_loop():
    text = get_sample_text("longest_consecutive", "rescans_from_each_duplicate_maximum")
    failure = get_failure("longest_consecutive", text)
    assert failure.headline == "too slow: grows like n², the budget is O(n)"
    assert failure.notes[0].endswith(f"but {REPEATED_MAXIMUM}.")
    assert failure.notes[1] == (
        "The loop on line 6 iterates 2,048 times; "
        "inside it, the loop on line 9 iterates 1,049,600 times in total."
    )


def test_a_reexpanded_state_is_blamed_instead_of_the_hottest_line():
    text = get_sample_text("word_ladder", "marks_visited_on_dequeue")
    spec = get_spec("word_ladder")
    *_, benchmark = create_benchmarks(spec, create_context(spec, text), "time")
    profile = benchmark.create_trial(67).count_steps(10**6)
    line, notes = explain_slowness(benchmark, profile, [profile])
    assert "popleft" in text.splitlines()[line - 1]
    assert notes[1].startswith("The state with `word = 'addd'` is expanded 24 times")


def test_a_recomputed_subproblem_is_counted_exactly():
    text = """
def climbing_stairs(n):
    return n if n < 3 else climbing_stairs(n - 1) + climbing_stairs(n - 2)
"""
    size_note, cause = get_failure("climbing_stairs", text).notes
    counts = [1, 1]  # of the calls with n, n - 1, ...
    for _ in range(int(size_note.removeprefix("At n = ").partition(",")[0]) - 4):
        counts.append(counts[-1] + counts[-2])
    assert cause == f"`climbing_stairs(3)` is computed {counts[-1]:,} times: memoize it."


def test_memoization_is_not_advised_for_a_function_with_side_effects():
    text = """
def climbing_stairs(n):
    total = 0
    def dfs(step):
        nonlocal total
        total += step == n
        if step < n:
            dfs(step + 1)
            dfs(step + 2)
    dfs(0)
    return total
"""
    assert get_failure("climbing_stairs", text).notes[1].endswith("times, and recurses each time.")


def test_copying_on_a_derived_shape_is_a_remark():
    text = get_sample_text("minimum_window", "keeps_the_best_as_a_string")
    assert "A slice copies" in check_budgets("minimum_window", text).remarks[0].message


def test_the_worst_case_of_quickselect_on_a_derived_shape_is_a_remark(monkeypatch):
    monkeypatch.setattr(derived_shapes, "_SCREENING_SIZE", 1024)  # it is cheap at the default
    monkeypatch.setattr(derived_shapes, "_MAX_TOTAL_COST", 120_000)
    text = get_sample_text("top_k_frequent", "in_place_quickselect")
    remarks = check_budgets("top_k_frequent", text).remarks
    assert any("worst case is O(n²)" in remark.message for remark in remarks)


def test_separate_searches_may_expand_the_same_state():
    failure = get_failure("pacific_atlantic", get_sample_text("pacific_atlantic", "brute_force"))
    assert "inside it, the loop" in failure.notes[-1]


def test_a_linear_copy_beside_a_large_constant_is_not_classified_as_a_square_root():
    text = get_sample_text("median_of_two_arrays", "pads_with_a_sentinel")
    assert "grows like n," in get_failure("median_of_two_arrays", text).headline


@pytest.mark.parametrize(
    ("attempt_name", "has_remark"),
    [("divide_and_conquer", False), ("inserts_a_pair_at_every_index", True)],
)
def test_copying_under_an_exponential_budget_is_a_remark_only_if_it_adds_a_factor_of_n(
    attempt_name, has_remark
):
    text = get_sample_text("generate_parentheses", attempt_name)
    context = check_budgets("generate_parentheses", text)
    assert ("is possible" in str(context.remarks)) == has_remark


@pytest.mark.parametrize(
    ("name", "attempt_name", "resource", "accepted"),
    [
        ("four_sum", "searches_the_result_for_duplicates", "time", ["n⁶", None]),
        ("four_sum", "set_of_all_combinations", "space", ["n³", None]),
        ("first_unique_character", "searches_a_copy_without_the_character", "space", ["n", None]),
        ("first_occurrence", "compares_slices", "space", ["m", None]),
        ("remove_element", "returns_the_length_of_the_prefix", "space", ["n", None]),
        ("move_zeroes", "fills_the_tail_with_a_slice", "space", ["n"]),
        ("last_stone_weight", "bucket_sort", "time", ["n", None]),
        ("last_stone_weight", "sorted_insertion", "time", ["n²", None]),
    ],
)
def test_a_class_is_correct_or_absent(name, attempt_name, resource, accepted):
    spec = get_spec(name)
    context = create_context(spec, get_sample_text(name, attempt_name))
    with suppress(BudgetExceeded):
        budget_stage.check_budgets(spec, context)
    assert all(getattr(each, resource) in accepted for each in context.measured)
    assert context.measured or None in accepted
