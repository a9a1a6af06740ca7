"""A report names the cause of a missing result, of persistent state and of foreign text."""

from pathlib import Path

import pytest

from dojo.content import catalog
from dojo.execution.attempt import Attempt
from dojo.execution.source import Source, read_file
from dojo.grading.collection import collect_drill
from dojo.grading.grader import Grader

MAX_SUBARRAY = """\
def max_subarray(nums):
    return max(sum(nums[i:j]) for j in range(len(nums) + 1) for i in range(j))
"""


def get_failure(name, text, stages=("examples", "edges", "answers")):
    kata, failures = catalog.find_kata(name), []

    def grade_items(items):
        source = Source(Path("attempt.py"), text)
        failures.extend(Grader(kata, items, lambda _: None).grade(source, stages).failures)

    collect_drill(kata, grade_items)
    return failures[0]


@pytest.mark.parametrize(
    ("body", "expected_note"),
    [
        ("print(len(set(nums)) < len(nums))", "The result is printed, but not returned"),
        ("print('result:', True)", "Printing a value does not return it."),
        ("len(set(nums)) < len(nums)", "`contains_duplicate` reaches its end without a `return`"),
        ("def scan(): True\n    return scan()", "`scan` reaches its end without a `return`"),
        ("def scan(): scan()\n    return False", "`scan` is defined on line 2, but never called."),
    ],
)
def test_a_missing_result_is_explained(body, expected_note):
    failure = get_failure("contains_duplicate", f"def contains_duplicate(nums):\n    {body}\n")
    assert expected_note in failure.message


@pytest.mark.parametrize(
    "body",
    [
        "if nums: return nums.sort()",
        "print(nums)\n    return False",
        "def debug(): pass\n    for _ in nums: pass\n    return False",
    ],
)
def test_another_cause_is_not_reported_as_a_missing_result(body):
    text = f"def contains_duplicate(nums):\n    {body}\n"
    assert get_failure("contains_duplicate", text).notes == []


@pytest.mark.parametrize(
    ("header", "variable", "label"),
    [
        ("seen = set()\ndef contains_duplicate(nums):", "seen", "the global `seen`"),
        ("def contains_duplicate(nums, seen=set()):", "seen", "the default value of `seen`"),
        (
            "class Solution:\n  seen = set()\n  def containsDuplicate(self, nums):",
            "self.seen",
            "the class attribute `Solution.seen`",
        ),
    ],
)
def test_persistent_state_is_named_with_calls_that_reproduce_it(header, variable, label):
    text = f"""{header}
    for x in nums:
        if x in {variable}: return True
        {variable}.add(x)
    return False
"""
    failure = get_failure("contains_duplicate", text)
    assert label in failure.notes[-1]
    *earlier, last = failure.call
    exec("\n".join([text, *earlier]), namespace := {})
    assert repr(eval(last, namespace)) == failure.got != failure.expected


def test_state_from_a_top_level_example_call_is_named():
    text = """\
def contains_duplicate(nums, seen=[]):
    seen += nums
    return len(set(seen)) < len(seen)
print(contains_duplicate([1, 1]))
"""
    [note] = get_failure("contains_duplicate", text).notes
    assert "line 4" in note and "the default value of `seen`" in note


def test_a_codec_with_shared_state_shows_both_calls_and_the_attribute():
    text = """
class Codec:
    def encode(self, strs):
        Codec.sent = list(strs)
        return ""
    def decode(self, s):
        return Codec.sent
    sent = []
"""
    failure = get_failure("encode_strings", text)
    assert failure.call[::2] == ["Codec().encode(['ab', 'c'])", "Codec().decode('')"]
    assert "the class attribute `Codec.sent`" in failure.notes[-1]


def test_a_crash_in_an_unrecorded_call_names_its_caller():
    text = catalog.find_kata("min_queue").solution_path.read_text("utf-8")
    text += """
class MinQueue(MinQueue):
    def push(self, item):
        if item == 14_999: raise KeyError
        super().push(item)
"""
    note = get_failure("min_queue", text, ("large",)).notes[-1]
    assert "test_holds_many_items" in note and note.endswith("queue.push(item)")


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (f"```python\n{MAX_SUBARRAY}```\n", 1, "Markdown code fence"),
        (f"Here's my answer:\n\n```\n{MAX_SUBARRAY}```\n", 3, "Markdown code fence"),
        ('"""A\nB"""\n<<<<<<< HEAD\nx = 1\n=======\nx = 2\n>>>>>>> b\n', 3, "Git conflict marker"),
        (">>> def f():\n...     pass\n", 1, "interpreter prompt"),
        ('"""\n```\n"""\nx = = 1\n', 4, "invalid syntax"),
    ],
)
def test_foreign_text_is_named(tmp_path, text, line, cause):
    (path := tmp_path / "attempt.py").write_text(text)
    failure = read_file(path)
    assert cause in failure.headline and failure.line == line


def load_attempt(suffix, metered=True):
    source = Source(Path("attempt.py"), MAX_SUBARRAY + suffix)
    return Attempt(catalog.find_kata("max_subarray"), source).load(metered=metered)


@pytest.mark.parametrize("metered", [True, False])
@pytest.mark.parametrize(
    "suffix",
    [
        "import unittest\nunittest.main()",
        "from unittest import main as run_tests\nrun_tests(verbosity=2)",
        "import pytest, sys\nsys.exit(pytest.main([__file__]))",
        "import pytest\ndef main(): raise SystemExit(pytest.main())\nmain()",
        "import doctest\nprint(doctest.testmod())",
        "result = max_subarray([])\nprint(result)",
        "assert max_subarray([1]) == 2",
        "def test_empty(): max_subarray([])\ntest_empty()",
        "for nums in [[1], []]: max_subarray(nums)",
    ],
)
def test_self_tests_do_not_fail_the_import(suffix, metered):
    assert load_attempt(suffix, metered).max_subarray([2, -1, 3]) == 4


def test_an_error_in_a_statement_that_the_answer_needs_fails_the_import():
    with pytest.raises(ValueError, match="empty"):
        load_attempt("BASE = max_subarray([])\ndef max_subarray(nums): return BASE")
