"""Module reuse and tracing, in this process."""

from pathlib import Path

import pytest

from dojo.content import catalog
from dojo.execution.attempt import Attempt
from dojo.execution.runner import Runner
from dojo.execution.source import Source
from dojo.grading.tracing import trace_calls
from dojo.values.calls import Call

CACHES = """\
from functools import cache
table = [i for i in range(1000)]
memo = {}
@cache
def square(n): return n * n
class Solution:
    @cache
    def cube(self, n): return n * n * n
"""


@pytest.mark.parametrize(("threshold", "is_reused"), [(10, True), (10**6, False)])
def test_a_reloaded_module_has_empty_caches(threshold, is_reused):
    runner = Runner(Source(Path("attempt.py"), CACHES), slow_import_steps=threshold)
    first = runner.load(metered=True, keep_prints=False)
    first.memo[first.square(2)] = first.Solution().cube(2)
    first.table.clear()
    second = runner.load(metered=True, keep_prints=False)
    assert (second is first) is is_reused
    assert second.memo == {} and len(second.table) == 1000
    assert second.square.cache_info().currsize == second.Solution.cube.cache_info().currsize == 0


def test_runners_of_one_source_share_code_but_no_state():
    source = Source(Path("attempt.py"), CACHES)
    runners = [Runner(source), Runner(source)]
    first, second = (runner.load(metered=True, keep_prints=False) for runner in runners)
    assert first.square.__wrapped__.__code__ is second.square.__wrapped__.__code__
    first.square(2)
    first_steps, second_steps = (runner.program.step_counter.used_steps for runner in runners)
    assert first_steps > second_steps
    assert second.square.cache_info().currsize == 0


def test_shared_code_respects_each_runners_self_test_lines():
    source = Source(Path("attempt.py"), "1 / 0")
    Runner(source, self_test_lines={1}).load(metered=True, keep_prints=False)
    with pytest.raises(ZeroDivisionError):
        Runner(source).load(metered=True, keep_prints=False)


def trace_body(*lines):
    source = Source(Path("attempt.py"), "\n    ".join(["def max_subarray(nums):", *lines]))
    attempt = Attempt(catalog.find_kata("max_subarray"), source)
    return trace_calls(attempt, (Call("max_subarray", [1, 2]),))


@pytest.mark.parametrize(
    ("lines", "changes"),
    [
        (["for x in nums: pass", "return x"], ["x = 1", "x = 2", "returns 2"]),
        (["return nums[2]"], ["raises IndexError"]),
        (["return"], ["returns None"]),
        (["returned = 1"], ["returned = 1"]),
    ],
)
def test_a_trace_records_assignments_returns_and_exceptions(lines, changes):
    assert [change for step in trace_body(*lines) for change in step.changes] == changes


def test_an_infinite_loop_is_stopped_and_the_next_trace_works():
    assert trace_body("while True: pass")[-1].code == "… and so on"
    assert trace_body("return 1")[-1].changes == ["returns 1"]
