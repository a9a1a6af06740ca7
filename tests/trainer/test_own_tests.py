"""The learner's own tests: their report beside a verdict, and `kata check-tests`."""

import json
from pathlib import Path
from textwrap import dedent

import pytest

from dojo.content import catalog
from dojo.content.attempts import SampleAttempt, load_known_faults
from dojo.execution.own_tests import has_tests
from dojo.execution.source import Source
from dojo.results import Cause, OwnTestOptions
from dojo.workers import own_tests
from dojo.workers.own_tests import measure_fault_coverage, report_own_tests

from .learner import read_reference

TWO_SUM = catalog.find_kata("two_sum")
REFERENCE = read_reference("two_sum")
FAULTY = REFERENCE.replace("if complement in value_to_index", "if value_to_index.get(complement)")
SOLUTION_CLASS = """
class Solution:
    def twoSum(self, values: List[int], goal: int) -> List[int]:
        return next([i, j] for j in range(len(values)) for i in range(j)
                    if values[i] + values[j] == goal)
"""
RIGHT_TEST = "\ndef test_right():\n    assert two_sum([3, 3], 6) == [0, 1]\n"
WRONG_TEST = "\ndef test_wrong():\n    assert two_sum([1, 4, 5], 9) == [0, 2]\n"

# Each passes on the reference, and fails on FAULTY.
STYLES = {
    "function": RIGHT_TEST,
    "top-level assert": "assert two_sum([3, 3], 6) == [0, 1]",
    "main block": "if __name__ == '__main__':\n    assert two_sum([3, 3], 6) == [0, 1]",
    "helper": """
        def test_case(nums, expected):
            assert two_sum(nums, 6) == expected
        test_case([3, 3], [0, 1])""",
    "called in the file": RIGHT_TEST + "test_right()",
    "fixture and parametrize": """
        import pytest
        @pytest.fixture
        def target():
            return 6
        @pytest.mark.parametrize("function", [two_sum])
        def test_pair(function, target, capsys, tmp_path):
            print("text")
            assert function([3, 3], target) == [0, 1]
            assert capsys.readouterr().out == "text\\n"
        @pytest.mark.xfail
        def test_expected_failure():
            assert False""",
    "class and raises": """
        import pytest
        class TestPair:
            def test_length(self):
                with pytest.raises(IndexError):
                    two_sum([3, 3], 6)[2]
                two_sum([3, 3], 6)[1]""",
    "unittest": """
        import unittest
        class Pairs(unittest.TestCase):
            def setUp(self):
                self.nums = [3, 3]
            def test_pair(self):
                with self.subTest(target=6):
                    self.assertEqual(two_sum(self.nums, 6), [0, 1])
            @unittest.skip("later")
            def test_skipped(self):
                self.fail()
        unittest.main()""",
    "hypothesis": """
        from hypothesis import given, strategies as st
        def brute_force(a, b):
            return [0, 1]
        @given(st.integers(), st.integers())
        def test_pair(a, b):
            assert two_sum([a, b], a + b) == brute_force(a, b)""",
    "coroutine": "async def test_pair():\n    assert two_sum([3, 3], 6) == [0, 1]",
}


def build_source(*parts):
    return Source(Path("answer.py"), "\n".join(map(dedent, parts)))


def list_missed(kata, source, *fault_texts, **options):
    """Return the indices of the faults that the tests miss. They must pass on the reference."""
    faults = [SampleAttempt(kata, str(i), "answer", text) for i, text in enumerate(fault_texts)]
    coverage = measure_fault_coverage(kata, source, faults, OwnTestOptions(**options))
    assert coverage.reference.passed_count and not coverage.reference.failed
    return [int(name) for name in coverage.missed]


@pytest.mark.parametrize("style", STYLES)
def test_each_style_of_test_runs_once_and_catches_a_fault(style):
    report = report_own_tests(TWO_SUM, build_source(FAULTY, STYLES[style]))
    assert report.passed_count == 0
    assert [test.fails_reference for test in report.failed] == [False]
    assert list_missed(TWO_SUM, build_source(FAULTY, STYLES[style]), FAULTY) == []


@pytest.mark.parametrize(
    "text",
    [
        REFERENCE,
        REFERENCE.replace("    return []", "    assert False"),
        REFERENCE + "print(two_sum([3, 3], 6))  # test it",
        "def test_sum(a):\n    assert a\ndef two_sum(nums, target):\n    return test_sum(nums)",
    ],
)
def test_file_without_tests_starts_no_worker(text, monkeypatch):
    monkeypatch.delattr(own_tests, "Worker")
    assert report_own_tests(TWO_SUM, build_source(text)) is None


def test_only_a_black_box_test_is_called_wrong():
    helper_test = "def double(x):\n    return x\ndef test_helper():\n    assert double(1) == 2"
    report = report_own_tests(TWO_SUM, build_source(REFERENCE, WRONG_TEST, helper_test))
    assert {test.name: test.fails_reference for test in report.failed} == {
        "test_wrong": True,
        "test_helper": False,
    }
    assert report.failed[0].failure.headline == "assert [1, 2] == [0, 2]"


def test_private_attribute_is_not_called_wrong():
    code = """
        class MinStack:
            def __init__(self):
                self.stored = []
            def push(self, x):
                pass
        def test_push():
            stack = MinStack()
            stack.push(x=1)
            assert stack.stored == [1]"""
    [test] = report_own_tests(catalog.find_kata("min_stack"), build_source(code)).failed
    assert (test.failure.headline, test.fails_reference) == ("assert [] == [1]", False)


def test_endless_test_is_stopped_with_its_output():
    endless = "def test_endless():\n    print('start')\n    while True:\n        pass"
    report = report_own_tests(TWO_SUM, build_source(REFERENCE, RIGHT_TEST, endless, WRONG_TEST))
    [test] = report.failed
    assert (test.failure.cause, test.failure.prints) == (Cause.NONTERMINATION, "start\n")
    assert (report.passed_count, report.unrun_count) == (1, 1)


def test_crash_aborts_only_the_test_run():
    crash = "def test_exit():\n    import os\n    os._exit(0)"
    report = report_own_tests(TWO_SUM, build_source(REFERENCE, RIGHT_TEST, crash))
    [test] = report.failed
    assert report.is_aborted and not test.fails_reference
    assert test.failure.frames[0][1] == "os._exit(0)"


def test_missing_import_is_reported():
    [test] = report_own_tests(
        TWO_SUM, build_source(REFERENCE, "@pytest.mark.skip\ndef test_pair(): pass")
    ).failed
    assert "NameError" in test.failure.headline


def test_leetcode_names_call_the_substitute():
    test = """
        solution = Solution()
        def test_pair():
            assert solution.twoSum(goal=6, values=[3, 3]) == [0, 1]"""
    returns_tuple = REFERENCE.replace("[value_to_index[complement], i]", "(0, i)")
    assert list_missed(TWO_SUM, build_source(SOLUTION_CLASS, test), FAULTY, returns_tuple) == [1]


def test_leetcode_method_names_call_the_substitute():
    code = """
        class Trie:
            def insert(self, word): pass
            def search(self, word): pass
            def startsWith(self, text): pass
        def test_prefix():
            trie = Trie()
            trie.insert("ab")
            assert trie.startsWith(text="a")"""
    faulty = read_reference("trie") + "Trie.starts_with = lambda self, prefix: False"
    assert list_missed(catalog.find_kata("trie"), build_source(code), faulty) == []


def test_substitute_creates_the_learners_nodes():
    code = """
        from dataclasses import dataclass
        @dataclass
        class TreeNode:
            val: int = 0
            left: TreeNode | None = None
            right: TreeNode | None = None
        def test_root():
            assert build_tree([1], [1]) == TreeNode(1)"""
    assert list_missed(catalog.find_kata("build_tree"), build_source(code)) == []


@pytest.mark.parametrize(
    "code",
    [
        "from katas.two_sum import two_sum" + RIGHT_TEST,
        "from katas.two_sum import *" + RIGHT_TEST,
        "from two_sum import two_sum" + RIGHT_TEST,
        RIGHT_TEST,
        "import katas.two_sum\nassert katas.two_sum.two_sum([3, 3], 6)",
        "from katas import two_sum\nassert two_sum.two_sum([3, 3], 6)",
        "from katas.two_sum import Solution\nassert Solution().twoSum([3, 3], 6)",
    ],
)
@pytest.mark.parametrize("answer_text", [None, SOLUTION_CLASS + "assert False"])
def test_separate_file_calls_the_substitute(code, answer_text):
    assert list_missed(TWO_SUM, build_source(code), FAULTY, answer_text=answer_text) == []


def test_fault_that_hangs_or_exits_is_caught():
    bodies = ["while True: pass", "import os; os._exit(0)"]
    faults = [f"def two_sum(nums, target):\n    {body}" for body in bodies]
    source = build_source("def test_call():\n    two_sum([3, 3], 6)")
    assert list_missed(TWO_SUM, source, *faults, FAULTY) == [2]


def test_known_faults_are_those_that_a_call_exposes():
    names = {fault.name for fault in load_known_faults(catalog.find_kata("binary_search"))}
    assert {"left_does_not_advance", "right_starts_out_of_range"} <= names
    assert "searches_the_list" not in {fault.name for fault in load_known_faults(TWO_SUM)}


def test_no_reference_has_tests():
    katas = catalog.get_katas().values()
    assert [kata.name for kata in katas if has_tests(kata, Source.from_reference(kata))] == []


def test_failing_test_leaves_the_verdict_and_the_status(learner):
    learner.write("two_sum", REFERENCE + RIGHT_TEST + WRONG_TEST)
    result = learner.run("test", "two_sum")
    assert result.returncode == 0
    for text in ("solved", "1 passed, 1 failed", "test_wrong", "so the test is wrong"):
        assert text in result.stdout
    verdict = learner.get_verdicts("two_sum")["two_sum"]  # from the cache
    assert (verdict["verdict"], verdict["own_tests"]["passed_count"]) == ("solved", 1)


def test_sessions_report_the_tests(learner):
    terminal = learner.open("practice", "two_sum")
    terminal.wait_for_text("to do")
    learner.write("two_sum", FAULTY + RIGHT_TEST)
    terminal.wait_for_text("wrong answer", "Your tests: 0 passed, 1 failed")
    learner.write("two_sum", REFERENCE + RIGHT_TEST)
    terminal.wait_for_text("complexity?")
    terminal.press("\n")
    terminal.wait_for_exit()
    assert "Your tests: 1 passed" in terminal.scrollback
    learner.open_pipe("watch", "two_sum").wait_for_text("solved", "Your tests: 1 passed")


def test_check_tests_counts_faults_and_hints(learner):
    fault_count = len(load_known_faults(TWO_SUM))
    assert "has no tests" in learner.run("check-tests", "two_sum").stderr
    learner.write("two_sum", learner.read("two_sum") + RIGHT_TEST)
    output = learner.run("check-tests", "two_sum", "--hint").stdout
    assert f"your tests catch 2 of {fault_count} known faults" in output
    assert "skips large numbers" in output and "value_to_index" not in output

    (learner.root / "mine.py").write_text("from katas.two_sum import two_sum" + WRONG_TEST)
    result = learner.run("check-tests", "two_sum", "--file", "mine.py", "--json")
    expected = {"passes_reference": False, "caught_count": 0, "fault_count": fault_count}
    assert (result.returncode, json.loads(result.stdout)) == (1, expected)


def test_check_tests_reveals_no_later_level(learner):
    kata = catalog.find_kata("in_memory_database")
    test = "def test_nothing():\n    pass\n"
    learner.write(kata.name, learner.read(kata.name) + test)
    counts = []
    for levels_passed in (0, kata.level_count):
        learner.workspace.record_levels_passed(kata, levels_passed)
        data = json.loads(learner.run("check-tests", kata.name, "--json").stdout)
        counts.append((data["caught_count"], data["fault_count"]))
    faults = load_known_faults(kata)
    first_level_count = sum(fault.kata.level == 1 for fault in faults)
    assert counts == [(0, first_level_count), (0, len(faults))] and first_level_count < len(faults)


def test_implicit_node_class_is_the_katas_own():
    code = """
        class Solution:
            def copyRandomList(self, head):
                return head and Node(head.val)
        def test_single_node():
            assert Solution().copyRandomList(Node(1, None, None)).random is None"""
    report = report_own_tests(catalog.find_kata("copy_random_list"), build_source(code))
    assert (report.passed_count, report.failed) == (1, [])
