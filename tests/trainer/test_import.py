"""`kata import`: matching files to katas, and what it records."""

import ast
import json
import os
from pathlib import PurePath

import pytest

from dojo.content import catalog
from dojo.content.matching import NoMatch, match_file
from dojo.session.importing import find_answers
from dojo.workspace.writing import write_atomically

from .learner import read_reference


def match_method(path, method, header=""):
    text = f"{header}\nclass Solution:\n    def {method}(self, x): pass"
    return match_file(PurePath(path), text, ast.parse(text)).name


@pytest.mark.parametrize(
    ("path", "method", "expected"),
    [
        ("0001-two-sum/0001-two-sum.py", "twoSum", "two_sum"),
        ("167-two-sum-ii-input-array-is-sorted/answer.py", "twoSum", "two_sum_ii"),
        ("Data Structures/duplicate-integer/submission-0.py", "hasDuplicate", "contains_duplicate"),
        ("Data Structures/buy-and-sell-crypto/submission-3.py", "maxProfit", "buy_and_sell_stock"),
        ("leetcode/213.house-robber-ii.py", "rob", "house_robber_ii"),
        ("editor/cn/[198]打家劫舍.py", "rob", "house_robber"),
        ("0050.Pow(x, n)/Solution.py", "myPow", "power"),
        ("old/TwoSum.py", "twoSum", "two_sum"),
        ("old/15.py3", "threeSum", "three_sum"),
        ("binary-search/koko.py", "minEatingSpeed", "koko_eating_bananas"),
        ("01-arrays-and-hashing/3.py", "groupAnagrams", "group_anagrams"),
        ("scratch/untitled.py", "numIslands", "number_of_islands"),
    ],
)
def test_a_file_is_matched_by_slug_number_or_method(path, method, expected):
    assert match_method(path, method) == expected


def test_a_plugin_header_settles_an_ambiguous_method():
    header = "# @lc app=leetcode id=122 lang=python3"
    assert match_method("a.py", "maxProfit", header) == "buy_and_sell_stock_ii"


@pytest.mark.parametrize(
    ("path", "method", "reason"),
    [
        ("0080-remove-duplicates-from-sorted-array-ii/a.py", "removeDuplicates", "problem 80"),
        ("house-robber-iii/submission-0.py", "rob", "a variant"),
        ("0225-implement-stack-using-queues.py", "unknown", "problem 225"),
        ("a.py", "rob", "house_robber or house_robber_ii"),
        ("notes/1.py", "main", "no kata"),
    ],
)
def test_another_problem_is_not_matched(path, method, reason):
    with pytest.raises(NoMatch, match=reason):
        match_method(path, method)


def test_import_grades_and_archives_but_writes_neither_directory(learner, tmp_path):
    right = read_reference("two_sum")
    contents = {
        "1-two-sum.py": right.replace("\n", "\r\n").encode("utf-8-sig"),
        "two-sum/wrong.py": b"class Solution:\n def twoSum(self, nums, target): return [0, 1]",
        "0070-climbing-stairs.py": b"print 'Python 2'",
        "0020-valid-parentheses.py": b"import os\nos._exit(3)\ndef isValid(s): pass",
        "binary.py": bytes(range(256)),
        ".git/hook.py": b"",
    }
    directory = tmp_path / "old answers"
    for name, content in contents.items():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_bytes(content)
    os.mkfifo(directory / "pipe.py")
    learner.write("two_sum", "work_in_progress = 1\n")
    listing = sorted(directory.rglob("*"))

    result = learner.run("import", directory, "--json")
    assert "runs the Python code" in result.stderr
    assert [(each["name"], each["verdict"]) for each in json.loads(result.stdout)["files"]] == [
        ("valid_parentheses", "failing"),
        ("climbing_stairs", "failing"),
        ("two_sum", "solved"),
        (None, None),
        (None, None),
        ("two_sum", "failing"),
    ]
    output = learner.run("import", directory).stdout
    assert "1 solved, 3 failing, 2 not matched" in output and "Solution().twoSum(" in output
    assert sorted(directory.rglob("*")) == listing
    assert learner.read("two_sum") == "work_in_progress = 1\n"
    assert learner.get_events("two_sum") == ["solved"]
    assert "two_sum," not in learner.run("plan", "--days", 7).stdout
    learner.run("restore", "two_sum", 1)
    assert learner.get_path("two_sum").read_bytes() == contents["1-two-sum.py"]


def test_references_and_debugged_code_are_not_answers(workspace):
    kata, own_root = catalog.find_kata("two_sum"), workspace.root / "my_katas"
    for path in ("my_katas/solutions/two_sum.py", "old/solutions/two_sum.py"):
        write_atomically(workspace.root / path, kata.read_solution().encode())
    (own_root / "katas.toml").touch()
    workspace.write_debug_files(kata, b"{}", kata.read_solution().encode())
    files = find_answers(workspace, workspace.root)
    assert [(file.path.parts[-2], file.kata) for file in files] == [
        ("katas", None),
        ("solutions", kata),
    ]
    assert files[1].path.is_relative_to(workspace.root / "old")
