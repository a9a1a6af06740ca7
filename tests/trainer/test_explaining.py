"""`kata why`, `kata run`, `--pdb` and the approach comparison of `kata peek`."""

import json

import pytest

from .learner import read_reference

OFF_BY_ONE = read_reference("max_subarray").replace(
    "range(1, len(nums))", "range(1, len(nums) - 1)"
)
FAULTY_LINE = OFF_BY_ONE[: OFF_BY_ONE.index("for i in")].count("\n") + 1


def run_why(learner, text, *options):
    learner.write("max_subarray", text)
    return json.loads(learner.run("why", "max_subarray", "--json", *options).stdout)


def test_why_names_the_line_and_shows_the_edit_only_on_request(learner):
    report = run_why(learner, OFF_BY_ONE)
    assert (report["line"], report["edit"]) == (FAULTY_LINE, None)
    assert report["dry_run"][-1]["changes"] == ["returns 0"]
    assert run_why(learner, OFF_BY_ONE, "--edit")["edit"]["new"] == [
        "    for i in range(1, len(nums)):"
    ]
    assert "kata why max_subarray" in learner.run("test").stdout.replace("make why K=", "kata why ")


def test_why_names_no_line_without_proof(learner):
    report = run_why(learner, "def max_subarray(nums):\n    return sum(nums)\n")
    assert report["line"] is None and report["dry_run"]
    assert report["condition"].startswith("Fails only when nums contains a negative number")
    assert report["passing_call"][0].startswith("max_subarray([")


def test_a_long_loop_is_folded_and_the_table_fits(learner):
    learner.write(
        "max_subarray", "def max_subarray(nums):\n    for i in range(500):\n        x = [i] * 99\n"
    )
    lines = learner.run("why", "max_subarray").stdout.splitlines()
    assert any("more iterations" in line for line in lines)
    assert len(lines) < 40 and max(map(len, lines)) <= 80


@pytest.mark.parametrize(
    ("call", "expected_text", "status"),
    [
        ("max_subarray([5, -9])", "✓ right", 0),
        ("maxSubArray(nums=[1, 2])", "expected  3", 1),
        ("max_subarray([10**9])", "outside the statement", 0),
        ("max_subarray(", "cannot be read", 2),
        ("max_subarray()", "missing a required argument", 2),
        ("Input: nums = [5,-9]", "✓ right", 0),
        ("-1", "For example: kata run max_subarray", 2),
    ],
)
def test_run_says_whether_the_result_is_correct(learner, call, expected_text, status):
    learner.write("max_subarray", OFF_BY_ONE)
    result = learner.run("run", "max_subarray", call)
    assert expected_text in result.stdout + result.stderr and result.returncode == status


def test_run_takes_a_tree_as_a_list_and_shows_it_with_the_prints(learner):
    learner.write(
        "max_depth", read_reference("max_depth").replace("return 0", "print('[end]'); return 0")
    )
    output = learner.run("run", "max_depth", "max_depth([1, 2, 3, None, 4])").stdout
    assert "\n3\n  ┌───1─┐\n  2─┐   3\n    4\n" in output and "│ [end]" in output


def test_run_shows_each_result_of_a_class(learner):
    learner.write("lru_cache", read_reference("lru_cache"))
    output = learner.run("run", "lru_cache", "c = LRUCache(1); c.put(1, 7); c.get(1)").stdout
    assert "it.get(1)  # 7" in output and "✓ right" in output


def test_the_debugger_stops_in_the_reported_call(learner):
    learner.write("max_subarray", OFF_BY_ONE)
    output = learner.run("test", "max_subarray", "--pdb", stdin="p 'given', nums\nc\n").stdout
    assert "    max_subarray([0, 1])\n" in output and "('given', [0, 1])" in output


def test_peek_shows_each_approach_with_its_measured_cost_and_the_attempt(learner):
    learner.write("max_subarray", read_reference("max_subarray"))
    table_lines = (
        learner.run("peek", "max_subarray").stdout.partition("As measured")[2].splitlines()
    )
    brute, best, attempt = (
        next(line for line in table_lines if label in line) for label in ("1.", "2.", "yours")
    )
    assert "O(n²)" in brute and "too slow" in brute
    assert "time O(n) · space O(1)" in best and "time O(n)" in attempt
