"""`kata measure` and `kata compare`, from the shell."""

import json

import pytest

from tests.trainer.learner import read_reference
from tools import labels

FUNCTIONS = """\
def fast(nums: list[int]) -> int:
    best = ending_here = 0
    for number in nums:
        ending_here = max(number, ending_here + number)
        best = max(best, ending_here)
    return best

def slow(nums: list[int]) -> int:
    return max(sum(nums[i:j]) for j in range(len(nums) + 1) for i in range(j))

def unannotated(xs, k):
    return [x for x in xs if x in xs[k:]]

def has_precondition(nums: list[int]) -> int:
    assert len(nums) % 7 == 3

def loops_forever(n: int) -> None:
    while True: pass

def sorts(nums: list[int]) -> None: nums.sort()
def drops(nums: list[int]) -> None: nums[:] = sorted(set(nums))
def rising(nums: list[int]) -> list[int]: return sorted(nums)
def falling(nums: list[int]) -> list[int]: return sorted(nums, reverse=True)
"""
SAMPLE = {"two_sum_pairs", "binary_search_recursive", "islands_dfs", "courses_kahn", "is_prime"}
SAMPLE |= {"brackets_stack", "merge_intervals", "subsets", "fibonacci_cached", "own_node_class"}
SAMPLE |= {"bag_of_tokens", "paint_walls", "binary_matrix_path", "last_stone_two", "dice_rolls"}
SAMPLE |= {"matchsticks", "prerequisite_queries", "unique_emails", "combination_sum_orders"}
SAMPLE |= {"kth_pair_distance", "points_with_cost"}


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "mine.py"
    path.write_text(FUNCTIONS, encoding="utf-8")
    return path


@pytest.mark.parametrize(
    "solution",
    [each for each in labels.load_solutions() if each.name in SAMPLE],
    ids=lambda s: s.name,
)
def test_well_known_solutions_match_their_labels(solution):
    assert solution.measure_classes() == (solution.time, solution.space)


@pytest.mark.parametrize(
    ("parameter", "expression", "expected"),
    [
        ("n: int", "math.factorial(n)", "n"),
        ("n: int", "math.isqrt(3 << n)", None),
        ("n: int", "math.comb(2 * n, n)", "n"),
        ("n: int", "math.prod(range(1, n + 1))", "n"),
        ("table: frozendict[str, int]", "[table | {key: hash(table)} for key in table]", "n^2"),
    ],
)
def test_builtin_work_determines_the_time_class(learner, file, parameter, expression, expected):
    file.write_text(f"import math\ndef run({parameter}):\n    return {expression}\n", "utf-8")
    [measured] = json.loads(learner.run("measure", str(file), "--json").stdout)["measured"]
    assert measured["time"] == expected


def test_a_function_gets_its_classes_its_worst_input_and_its_lines(learner, file):
    result = learner.run("measure", f"{file}::slow")
    assert result.returncode == 0
    assert "slow   time O(n³) · space O(n)" in result.stdout and "slow([" in result.stdout
    assert any("100%" in line and "return max(sum" in line for line in result.stdout.splitlines())
    assert "def fast" not in result.stdout


CLASSES = """\
from dataclasses import dataclass
from itertools import accumulate

class PrefixSums:
    def __init__(self, nums: list[int], start: int = 0):
        self.nums = nums
        self.sums = [start, *accumulate(nums)]
    def get_total(self) -> int:
        return self.sums[-1]
    def count_above(self, target: int) -> int:
        return len([x for x in self.nums if x != target - 0.5])
    @staticmethod
    def sort(nums: list[int]) -> list[int]:
        return sorted(nums)

class Subclass(PrefixSums):
    def count_pairs(self) -> int:
        return sum(a < b for a in self.nums for b in self.nums)

@dataclass
class Document:
    text: str
    def count_spaces(self) -> int:
        return self.text.count(" ")

class Counters:
    def __init__(self, n: int):
        self.counts = [0] * n
    def increment(self) -> None:
        self.counts[0] += 1
"""


@pytest.mark.parametrize(
    ("method", "options", "expected_time", "expected_space"),
    [
        ("PrefixSums.get_total", [], "1", "1"),
        ("PrefixSums.count_above", ["--input", "list(range(n)), 3"], "n", "n"),
        ("PrefixSums.sort", [], "n log n", "n"),
        ("Subclass.count_pairs", [], "n^2", "1"),
        ("Document.count_spaces", [], "n", "1"),
        ("Counters.increment", [], "1", "1"),
    ],
)
def test_a_method_is_measured_without_its_constructor(
    learner, file, method, options, expected_time, expected_space
):
    file.write_text(CLASSES)
    result = learner.run("measure", f"{file}::{method}", *options, "--json")
    [entry] = json.loads(result.stdout)["measured"]
    assert (entry["time"], entry["space"]) == (expected_time, expected_space)


def test_the_example_call_shows_the_constructor_arguments(learner, file):
    file.write_text(CLASSES)
    result = learner.run("measure", f"{file}::PrefixSums.count_above", "--input", "[0] * n, 3")
    assert "it = PrefixSums([0, 0, 0, 0]); it.count_above(3)" in result.stdout


def test_without_annotations_the_message_shows_an_input_that_works(learner, file):
    rejected = learner.run("measure", f"{file}::unannotated")
    assert rejected.returncode == 2
    expression = " ".join(rejected.stderr.split()).partition("--input '")[2].rstrip("'")
    assert expression == "list(range(n)), n"
    result = learner.run(
        "measure", f"{file}::unannotated", "--input", "list(range(n)), n // 2", "--json"
    )
    [entry] = json.loads(result.stdout)["measured"]
    assert (entry["function"], entry["time"], entry["space"]) == ("unannotated", "n^2", "n")


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["::has_precondition"], 1, "fails on every input"),
        (["::loops_forever"], 1, "never finishes"),
        (["::fats"], 2, "Did you mean fast?"),
        (["::unannotated", "--input", "[n"], 2, "not a Python expression"),
        (["::unannotated", "--input", "[n]"], 2, "must give each argument"),
        (["::fast", "--input", "nope(n)"], 2, "NameError"),
        (["x.py"], 2, "There is no file"),
    ],
)
def test_an_unmeasurable_function_gets_an_error_message(learner, file, arguments, status, message):
    result = learner.run("measure", f"{file}{arguments[0]}", *arguments[1:])
    output = " ".join((result.stdout + result.stderr).split())
    assert result.returncode == status and message in output and "Traceback" not in output


def test_compare_shows_the_smallest_input_on_which_two_functions_differ(learner, file):
    result = learner.run("compare", f"{file}::fast", f"{file}::slow")
    assert result.returncode == 1
    assert " ".join(result.stdout.split()).endswith("fast([-1]) expected -1 got 0")


def test_compare_checks_the_argument_of_in_place_functions(learner, file):
    result = learner.run("compare", f"{file}::drops", f"{file}::sorts")
    assert " ".join(result.stdout.split()).endswith("drops([0, 0]) expected [0, 0] got [0]")


def test_compare_can_ignore_order(learner, file):
    pair = f"{file}::rising", f"{file}::falling"
    assert learner.run("compare", *pair).returncode == 1
    assert "They agree" in learner.run("compare", *pair, "--any-order").stdout


def test_a_stub_with_only_a_helper_added_gets_a_message(learner, workspace):
    stub = (workspace.root / "katas" / "max_subarray.py").read_text(encoding="utf-8")
    learner.write("max_subarray", stub + "\n\ndef helper():\n    return 1\n")
    result = learner.run("measure", "max_subarray")
    assert result.returncode == 1 and "not written yet" in result.stdout


def test_an_exceeded_space_budget_is_reported(learner):
    learner.write("heap_sort", read_reference("heap_sort") + COPYING_WRAPPER)
    result = learner.run("measure", "heap_sort")
    assert "too much space: grows like n" in result.stdout and "reference" in result.stdout


COPYING_WRAPPER = """
_in_place = heap_sort
def heap_sort(items):
    copy = items[:]
    _in_place(copy)
    items[:] = copy
"""
