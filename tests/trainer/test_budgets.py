"""The budget checks, on synthetic counts and on real attempts."""

from math import log2
from pathlib import Path
from types import SimpleNamespace

import pytest

from dojo.checks import budget_stage, space_budget, time_budget
from dojo.checks.budgets import BudgetExceeded, ScalingBenchmark
from dojo.checks.spec import Budget
from dojo.complexity.formula import Formula
from dojo.content import catalog
from dojo.execution.faults import DrillError
from dojo.execution.source import Source
from dojo.meter.space import SpaceUsage
from dojo.workers import pool
from dojo.workers.protocol import GradeJob
from tests.trainer.learner import read_reference

KADANE = """\
import pickle
def max_subarray(nums):
    best = here = nums[0]
    for number in nums[1:]:
        here = max(number, here + number)
        best = max(best, here)
        {}
    return best
"""


def grade_budgets(name, text):
    source = Source(Path("mine.py"), text)
    return pool.run_job(GradeJob(catalog.find_kata(name), source, ("budget",), shrink=False))


def test_a_call_without_a_cost_model_is_timed():
    assert grade_budgets("max_subarray", KADANE.format("pickle.dumps(best)")).verdict == "solved"
    [failure] = grade_budgets("max_subarray", KADANE.format("pickle.dumps(nums)")).failures
    assert (failure.kind, failure.line) == ("time", 7) and "pickle.dumps()" in failure.message


def test_lower_order_work_does_not_hide_a_cubic_decomposition():
    text = read_reference("spectral_clustering").replace(
        "    embedding = eigenvectors[:, :k]",
        "    [points + 1 for _ in range(500)]\n    embedding = eigenvectors[:, :k]",
    )
    assert "range(500)" in text
    assert grade_budgets("spectral_clustering", text).measured[0].time == "n³"


def test_a_log_factor_is_a_remark():
    verdict = grade_budgets(
        "max_subarray", KADANE.replace("    return", "    sorted(nums)\n    return").format("")
    )
    assert verdict.verdict == "solved" and verdict.measured[0].time == "n log n"
    assert (verdict.remarks[0].kind, verdict.remarks[0].line) == ("time", 8)


def test_an_exponential_attempt_is_classified():
    text = """\
def max_subarray(nums):
    if len(nums) == 1:
        return nums[0]
    return max(sum(nums), max_subarray(nums[1:]), max_subarray(nums[:-1]))
"""
    verdict = grade_budgets("max_subarray", text)
    assert verdict.failures[0].headline == "too slow: grows exponentially, the budget is O(n)"
    assert verdict.measured[0].time == "exponential"


@pytest.mark.parametrize(("infinity", "verdict"), [(999, "failing"), (10**9, "solved")])
def test_values_above_a_sentinel_are_tried_if_the_constraints_allow(infinity, verdict):
    text = f"""\
def buy_and_sell_stock(prices):
    low, best = {infinity}, 0
    for price in prices:
        low = min(low, price)
        best = max(best, price - low)
    return best
"""
    result = grade_budgets("buy_and_sell_stock", text)
    assert result.verdict == verdict
    assert all(len(failure.call[0]) < 80 for failure in result.failures)  # a scaled example


UNIQUE_PATHS_BY_FORMULA = """\
import math
def unique_paths(m, n):
    return math.comb(m + n - 2, m - 1)
"""
UNIQUE_PATHS_BY_PRODUCT = """\
def unique_paths(m, n):
    count = 1
    for i in range(1, m):
        count = count * (n - 1 + i) // i
    return count
"""
WORD_SEARCH_IN_PLACE = """\
def word_search(board, word):
    def search(r, c, i):
        if i == len(word):
            return True
        if not (0 <= r < len(board) and 0 <= c < len(board[0])) or board[r][c] != word[i]:
            return False
        board[r][c] = "#"
        result = any(search(r + a, c + b, i + 1) for a, b in ((0, 1), (1, 0), (0, -1), (-1, 0)))
        board[r][c] = word[i]
        return result
    return any(search(r, c, 0) for r in range(len(board)) for c in range(len(board[0])))
"""
ALIEN_DICTIONARY_BY_SCANNING = """\
from itertools import pairwise
def alien_dictionary(words):
    edges = set()
    for first, second in pairwise(words):
        difference = next(((a, b) for a, b in zip(first, second) if a != b), None)
        if difference:
            edges.add(difference)
        elif len(first) > len(second):
            return ""
    remaining, order = set("".join(words)), ""
    while remaining:
        sources = remaining - {b for a, b in edges if a in remaining}
        if not sources:
            return ""
        order += "".join(sources)
        remaining -= sources
    return order
"""


@pytest.mark.parametrize(
    ("name", "text", "times", "spaces"),
    [
        ("unique_paths", UNIQUE_PATHS_BY_FORMULA, {None, "min(m, n)"}, {"1"}),
        ("unique_paths", UNIQUE_PATHS_BY_PRODUCT, {None, "m"}, {"1"}),
        ("word_search", WORD_SEARCH_IN_PLACE, {"cells·3^L"}, {None, "L"}),
        ("alien_dictionary", ALIEN_DICTIONARY_BY_SCANNING, {"n"}, {None, "1", "n"}),
    ],
    ids=["formula", "product", "in_place", "scanning"],
)
def test_small_sizes_give_the_right_class_or_none(name, text, times, spaces):
    verdict = grade_budgets(name, text)
    [measured] = verdict.measured
    assert verdict.verdict == "solved" and not verdict.remarks
    assert measured.time in times and measured.space in spaces


class SyntheticBenchmark(ScalingBenchmark):
    """Its shape is a function from the size to the step count, so no attempt runs."""

    def create_trial(self, n):
        def count_steps(limit, **options):
            steps = self.shape(n)
            return SimpleNamespace(
                n=n,
                steps=min(steps, limit),
                finished=steps <= limit,
                builtin_steps={},
                hottest_line=None,
            )

        return SimpleNamespace(count_steps=count_steps, call_count=1, is_allowed=True)


def create_benchmark(formula, count=None, **options):
    attempt = SimpleNamespace(source=SimpleNamespace(text=""))
    context = SimpleNamespace(attempt=attempt, budget_step_count=0)
    budget = Budget(on=[count], **options)
    spec = SimpleNamespace(kata=catalog.find_kata("merge_sort"), best_time="")
    return SyntheticBenchmark(spec, context, budget, count, Formula(formula))


@pytest.mark.parametrize(
    "count", [lambda n: 7, lambda n: 900 * n, lambda n: 50_000 + n, lambda n: n * log2(n)]
)
def test_constants_and_a_log_factor_are_within_a_linear_budget(count):
    profiles = time_budget.check_time(create_benchmark("n", count))
    assert [profile.n for profile in profiles] == [256, 512, 1024, 2048, 4096]


@pytest.mark.parametrize(
    ("budget", "count", "strict", "expected"),
    [
        ("n", lambda n: n * n // 2, False, "n²"),
        ("log n", lambda n: 3 * n, False, "n"),
        ("n", lambda n: n * log2(n), True, "n log n"),
        ("n²", lambda n: 2**n, False, "exponential"),
    ],
)
def test_excess_steps_fail_with_their_class(budget, count, strict, expected):
    with pytest.raises(BudgetExceeded) as raised:
        time_budget.check_time(create_benchmark(budget, count, strict=strict))
    assert str(raised.value.growth) == expected


@pytest.mark.parametrize(
    ("budget", "get_bytes", "expected"),
    [
        ("1", lambda n: 5000, True),
        ("1", lambda n: n, False),
        ("n", lambda n: 300 * n, True),
        ("n", lambda n: n * n, False),
    ],
)
def test_a_space_budget_limits_growth_and_not_constants(budget, get_bytes, expected):
    usages = {n: SpaceUsage(get_bytes(n), get_bytes(n), 1) for n in (256, 1024, 4096)}
    assert space_budget.is_within_budget(create_benchmark(budget), usages) is expected


def test_an_exception_in_fitting_is_not_attributed_to_the_attempt(monkeypatch):
    benchmark = create_benchmark("n", lambda n: n, strict=True)
    monkeypatch.setattr(budget_stage.extended_sizes, "check_extended_sizes", lambda *args: None)
    monkeypatch.setattr(budget_stage, "create_benchmarks", lambda *args: [benchmark])
    monkeypatch.setattr(time_budget.time_class, "is_upper_bound", lambda *args: 1 / 0)
    with pytest.raises(DrillError, match="ZeroDivisionError"):
        budget_stage.check_budgets(benchmark.spec, benchmark.context)
