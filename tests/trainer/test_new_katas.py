"""`kata new`, and `kata compare` on classes."""

import json
import shutil

import pytest

PAIRS = '''
from collections import Counter

def count_pairs(nums: list[int], k: int) -> int:
    """Count the pairs i < j with nums[i] + nums[j] == k."""
    seen, count = Counter(), 0
    for num in nums:
        count += seen[k - num]
        seen[num] += 1
    return count

def brute_force(nums, k):
    return sum(a + b == k for i, a in enumerate(nums) for b in nums[:i])

print(count_pairs([1, 1], 2))
'''
DEDUPLICATION = '''
class Solution:
    def deleteDuplicates(self, head: Optional[ListNode]) -> Optional[ListNode]:
        """Given a sorted list, keep one node of each value."""
        node = head
        while node and node.next:
            if node.val == node.next.val:
                node.next = node.next.next
            else:
                node = node.next
        return head
'''
QUEUES = """
class Model:
    def __init__(self, capacity: int):
        self.items, self.capacity = [], capacity
    def push(self, item: int) -> None:
        self.items = [*self.items, item][-self.capacity:]
    def get_max(self) -> int:
        return max(self.items)

class Same(Model):
    def push(self, item):
        super().push(item)
    def get_max(self):
        return sorted(self.items)[-1]

class Unbounded(Model):
    def push(self, item):
        self.items.append(item)
    def get_max(self):
        return max(self.items)
"""


def add_kata(learner, name, text):
    (learner.root / "mine.py").write_text(text)
    return learner.run("new", name, "--from", "mine.py")


def test_a_new_kata_is_graded_planned_and_kept_by_an_update(learner):
    assert "a budget of O(n) time" in add_kata(learner, "pair_count", PAIRS).stdout
    stub = (learner.root / "katas" / "pair_count.py").read_text()
    assert ">>> count_pairs(" in stub and "Counter" not in stub and "brute" not in stub
    learner.run("update", "--offline")
    plan = json.loads(learner.run("plan", "--days", 21, "--json").stdout)
    assert "pair_count" in [name for day in plan["days"][:10] for name in day["katas"]]
    attempts = {
        "solved": PAIRS,
        "answer": PAIRS.replace("seen[num] += 1", "seen[num] = 1"),
        "time": PAIRS + "count_pairs = brute_force\n",
    }
    for expected, text in attempts.items():
        (learner.root / "katas" / "pair_count.py").write_text(text)
        verdict = learner.get_verdicts("pair_count")["pair_count"]
        assert [*(f["kind"] for f in verdict["failures"]), verdict["verdict"]][0] == expected
    for command in ("show", "hint", "notes", "peek", "why", "list"):
        assert learner.run(command, "pair_count").returncode == 0, command
    assert "Traceback" not in learner.run("quiz", "coding", stdin="q").stderr


def test_a_leetcode_file_with_a_precondition_accepts_another_method(learner):
    assert add_kata(learner, "unique_nodes", DEDUPLICATION).returncode == 0
    (learner.root / "katas" / "unique_nodes.py").write_text(
        "def unique_nodes(head):\n"
        "    values, result = set(), None\n"
        "    while head:\n"
        "        values.add(head.val)\n"
        "        head = head.next\n"
        "    for value in sorted(values, reverse=True):\n"
        "        result = ListNode(value, result)\n"
        "    return result\n"
    )
    assert learner.get_verdicts("unique_nodes")["unique_nodes"]["verdict"] == "solved"


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("two_sum", PAIRS, "is in use"),
        ("custom", PAIRS, "is in use"),
        ("../up", PAIRS, "cannot be a kata's name"),
        ("pairs", PAIRS.replace("k: int", "k"), "no type annotation on `k`"),
        ("pairs", PAIRS.replace('"""Count', "# "), "has no docstring"),
        ("pairs", PAIRS.replace("seen[num] += 1", "seen[num] = 1"), "its reference fails"),
        ("pairs", PAIRS.replace('k."""', 'k.\n\n    >>> count_pairs([], 0)\n    7\n"""'), "7"),
    ],
    ids=[
        "name in use",
        "topic's name",
        "invalid name",
        "annotation",
        "docstring",
        "brute force",
        "doctest",
    ],
)
def test_an_invalid_problem_is_refused_and_leaves_nothing(learner, name, text, message):
    stubs = sorted(learner.workspace.katas_directory.iterdir())
    result = add_kata(learner, name, text)
    assert result.returncode and message in result.stdout + result.stderr
    assert sorted(learner.workspace.katas_directory.iterdir()) == stubs
    assert not (learner.root / "my_katas").exists()


@pytest.fixture
def own_root(learner):
    """A content root with the kata `pairs`, which has no drill."""
    (root := learner.root / "my_katas" / "solutions").mkdir(parents=True)
    (root / "pairs.py").write_text(f'"""Pairs."""\n{PAIRS}')
    entry = '[pairs]\ntopic = "custom"\ndifficulty = "easy"\npar_minutes = 5\nhints = []'
    (root.parent / "katas.toml").write_text(entry)
    return root.parent


def test_a_missing_drill_is_named(learner, own_root):
    assert "pairs has no drill" in learner.run("test", "pairs", "--solutions").stderr


def test_a_broken_reference_is_named(learner, own_root):
    (path := own_root / "solutions" / "pairs.py").write_text("def broken(")
    assert learner.run("show", "pairs").stderr.startswith(f"{path} is invalid")
    path.unlink()
    assert learner.run("show", "pairs").stderr.startswith("Cannot read the reference of [pairs]")


def test_own_katas_are_found_without_the_state_directory(learner, own_root):
    shutil.rmtree(learner.workspace.state_directory)
    assert "count_pairs" in learner.run("show", "pairs").stdout


def test_a_removed_kata_keeps_its_files_and_leaves_the_plan_usable(learner, own_root):
    assert learner.run("plan", "--track", "custom,trees", "--days", 7).returncode == 0
    (own_root / "katas.toml").write_text("")
    assert json.loads(learner.run("plan", "--json").stdout)["track"] == "trees"
    assert learner.run("plan", "--minutes", 30).returncode == 0
    assert "would be replaced" in add_kata(learner, "pairs", PAIRS).stderr


def test_no_known_faults_is_not_a_success(learner, own_root):
    test = "def test_one():\n    assert count_pairs([1, 1], 2) == 1\n"
    (learner.root / "katas" / "pairs.py").write_text(PAIRS + test)
    assert "has no known faults" in learner.run("check-tests", "pairs").stdout


def test_two_classes_are_compared_on_call_sequences(learner):
    (learner.root / "queues.py").write_text(QUEUES)
    assert learner.run("compare", "queues.py::Same", "Model").returncode == 0
    output = learner.run("compare", "queues.py::Unbounded", "Model").stdout
    assert "it = Unbounded(1)" in output and output.count("it.push(") == 2
