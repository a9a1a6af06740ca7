"""Manifest defaults, and katas in a second content root."""

import pytest

from dojo.content import catalog
from dojo.content.catalog import POLICIES, Catalog
from dojo.errors import DojoError
from dojo.workers.pool import grade

ENTRY = """
difficulty = "easy"
par_minutes = 5
hints = []
"""
SOLUTION = '''"""Sum of squares.

Budget: O(n) time.
"""


def sum_squares(nums: list[int]) -> int:
    """Return the sum of the squares.

    >>> sum_squares([1, 2])
    5
    """
    return sum(x * x for x in nums)
'''
APPROACHES = """
def sum_powers(nums: list[int]) -> int:
    return sum(x**2 for x in nums)
"""
DRILL = """
from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from dojo.drill.shapes import rising
from solutions.approaches.sum_squares import sum_powers
from tests.drills.support.arrays import is_in_range


class TestSumSquares(Drill):
    inputs = arguments(st.lists(st.integers(-9, 9), max_size=8))
    oracle = sum_powers
    time = Budget(on=[rising])

    def allows(self, nums):
        return is_in_range(len(nums), (0, 100_000))
"""


def create_root(root, fields='topic = "arrays"', name="sum_squares"):
    files = {
        "katas.toml": f"[{name}]{ENTRY}{fields}",
        f"solutions/{name}.py": SOLUTION,
        f"solutions/approaches/{name}.py": APPROACHES,
        f"tests/drills/test_{name}.py": DRILL,
    }
    for relative_path, text in files.items():
        (root / relative_path).parent.mkdir(parents=True, exist_ok=True)
        (root / relative_path).write_text(text, encoding="utf-8")
    return Catalog([catalog.get_content_root(), root])


@pytest.mark.parametrize(
    ("fields", "policy", "track"),
    [
        ('topic = "arrays"', "strict", None),
        ('topic = "deep_learning"', "strict", "ml"),
        ('topic = "arrays"\nleetcode = 9999', "interview", "coding"),
        ('topic = "intervals"\nleetcode = 9999', "intervals", "coding"),
        ('topic = "arrays"\nleetcode = 9999\npolicy = "strict"\ntrack = "ml"', "strict", "ml"),
        ('topic = "arrays"\npolicy = "interview"\ntrack = "systems"', "interview", "systems"),
    ],
)
def test_policy_and_track_are_read_or_derived(tmp_path, fields, policy, track):
    combined = create_root(tmp_path, fields)
    kata = combined.find_kata("sum_squares")
    assert (kata.policy, kata.track) == (POLICIES[policy], track)
    groups = {name for name, katas in combined.get_groups().items() if kata in katas}
    assert groups == {kata.topic, track} - {None}


@pytest.mark.parametrize(
    ("fields", "name", "message"),
    [
        ('topic = "arrays"\npolicy = "lax"', "sum_squares", "policy must be one of strict, "),
        ("", "sum_squares", r"invalid entry \[sum_squares\].*topic"),
    ],
)
def test_invalid_manifest_raises_an_error_that_names_the_cause(tmp_path, fields, name, message):
    with pytest.raises(DojoError, match=message):
        create_root(tmp_path, fields, name).get_katas()


@pytest.mark.parametrize(
    "field",
    [
        {"difficulty": "Medium"},
        {"par_minutes": "5"},
        {"priority": 0},
        {"hints": "one"},
        {"hints": ["a", "b", "c", "d"]},
    ],
)
def test_invalid_field_is_named(tmp_path, field):
    entry = {"topic": "custom", "difficulty": "easy", "par_minutes": 5, "hints": []}
    with pytest.raises(DojoError, match=f"{[*field][0]} must be"):
        catalog.parse_entry(tmp_path, "pairs", entry | field)


def test_a_later_root_takes_precedence(tmp_path):
    assert create_root(tmp_path, name="two_sum").find_kata("two_sum").root == tmp_path.resolve()


def test_kata_in_a_second_root_is_graded(tmp_path):
    kata = create_root(tmp_path).find_kata("sum_squares")

    def grade_expression(expression):
        path = tmp_path / "attempt.py"
        path.write_text(f"def sum_squares(nums):\n    return {expression}\n")
        return grade(kata, path)

    assert grade_expression("sum(x**2 for x in nums)").verdict == "solved"
    wrong = grade_expression("sum(x * abs(x) for x in nums)").failures[0]
    assert (wrong.kind, wrong.call) == ("answer", ["sum_squares([-1])"])
    quadratic = "sum(x * y for i, x in enumerate(nums) for j, y in enumerate(nums) if i == j)"
    assert grade_expression(quadratic).failures[0].kind == "time"
