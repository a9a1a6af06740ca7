"""The edits that `kata why` tries, and the repairs that it proves."""

from pathlib import Path

import pytest

from dojo.content import catalog
from dojo.execution.source import Source
from dojo.grading.edit_pairs import EditCombiner
from dojo.grading.edits import generate_edits
from dojo.workers.pool import explain, run_job
from dojo.workers.protocol import TraceJob

from .learner import read_reference


def list_edits(statement):
    text = f"import numpy as np\ndef f(x, y):\n    {statement}\n"
    return text, generate_edits(Source(Path("attempt.py"), text), {3})


@pytest.mark.parametrize(
    ("faulty", "fixed"),
    [
        ("y = x.sum()", "y = x.sum(axis=0)"),
        ("y = np.argmax(x, axis=0)", "y = np.argmax(x, axis=-1)"),
        ("y = x.max(axis=1)", "y = x.max(axis=1, keepdims=True)"),
        ("y = x.mean()", "y = x.mean(axis=-1, keepdims=True)"),
        ("y = len(x)", "y = x.size"),
        ("y = x.size", "y = x.shape[0]"),
        ("x -= y + 1", "x = x - (y + 1)"),
        ("y = np.dot(x, y)", "y = np.dot(x.T, y)"),
        ("y = x.T @ y", "y = x @ y"),
        ("y = x[:2]", "y = x[:, :2]"),
        ("y = x / y", "y = x / y[:, None]"),
    ],
)
def test_the_edits_fix_common_numpy_bugs(faulty, fixed):
    assert fixed in [edit.text.splitlines()[2].strip() for edit in list_edits(faulty)[1]]


def test_equal_changes_are_paired_and_overlapping_ones_are_rejected():
    text, edits = list_edits("return x < 1 and y < 2")
    combiner = EditCombiner(text)
    texts = map(combiner.apply_edits, combiner.pair_equal_changes(edits))
    assert text.replace("<", "<=") in texts
    assert combiner.apply_edits((edits[0], edits[0])) is None


def test_two_different_bugs_get_both_lines(tmp_path):
    (path := tmp_path / "attempt.py").write_text(
        "def contains_duplicate(nums):\n"
        "    nums = sorted(nums)\n"
        "    for i in range(2, len(nums)):\n"
        "        if nums[i] == nums[i - 2]:\n"
        "            return True\n"
        "    return False\n"
    )
    repair = explain(catalog.find_kata("contains_duplicate"), path).repair
    assert (repair.line, repair.new) == (3, ["    for i in range(1, len(nums)):"])
    assert (repair.second.line, repair.second.new) == (4, ["        if nums[i] == nums[i - 1]:"])


def test_a_wrong_distribution_gets_a_dry_run_of_one_sample():
    text = read_reference("decoding").replace(
        "p=token_chances(logits, temperature", "p=token_chances(logits, 1"
    )
    explanation = run_job(TraceJob(catalog.find_kata("decoding"), Source(Path("attempt.py"), text)))
    assert "the expected probability" in explanation.verdict.failures[0].headline
    assert explanation.steps[0].code.startswith("sample(logits=array([0.3, 1.9,")
