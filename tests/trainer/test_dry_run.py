"""How the dry run and the failing input show nodes and arrays."""

from pathlib import Path

import numpy as np
import pytest

from dojo.checks.cases import Case
from dojo.checks.context import GradingContext
from dojo.content import catalog
from dojo.drill.nodes import linked
from dojo.execution.attempt import Attempt
from dojo.execution.source import Source
from dojo.grading.relabeling import generate_relabeled_cases
from dojo.grading.shrinking import shrink, try_case
from dojo.grading.trace_values import ValueFormatter
from dojo.grading.tracing import trace_calls
from dojo.values.array_comparison import count_digits_to_differ
from dojo.values.calls import Call
from dojo.values.formatting import show
from dojo.values.nodes import TreeNode
from tests.drills import test_reorder_list


def create_attempt(name, *lines):
    return Attempt(catalog.find_kata(name), Source(Path("attempt.py"), "\n    ".join(lines)))


def list_changes(attempt, call):
    return [change for step in trace_calls(attempt, (call,)) for change in step.changes]


def shrink_list(condition):
    """Return the reported input of an attempt that crashes if `condition` holds."""
    attempt = create_attempt("reorder_list", "def reorder_list(head):", f"assert not ({condition})")
    case = Case(test_reorder_list.TestReorderList.get_spec(), linked([1, 1, 1]))
    return show(shrink(try_case(GradingContext(attempt), case)).case.args[0])


def test_a_failing_list_has_distinct_values():
    assert shrink_list("head.next") == "1 → 2"


def test_only_the_duplicates_that_cause_the_failure_are_kept():
    condition = "head.next and head.next.next and head.val == head.next.val"
    assert shrink_list(condition) == "1 → 1 → 2"


def test_a_tree_is_relabeled_in_preorder_and_as_a_search_tree():
    root = TreeNode(0, TreeNode(0), TreeNode(0))
    texts = [show(tree) for [tree] in generate_relabeled_cases((root,), {"TreeNode": TreeNode})]
    assert texts[:2] == [
        "TreeNode(1, TreeNode(2), TreeNode(3))",
        "TreeNode(2, TreeNode(1), TreeNode(3))",
    ]


@pytest.mark.parametrize(("values", "label"), [([1, 2], "node(2)"), ([1, 1], "node(1)#2")])
def test_a_pointer_is_shown_as_its_node(values, label):
    attempt = create_attempt(
        "reorder_list", "def reorder_list(head):", "stack = [head.next]", "head.next.next = head"
    )
    assert list_changes(attempt, Call("reorder_list", linked(values))) == [
        f"stack = [{label}]",
        f"{label}.next = node(1)",
    ]


@pytest.mark.parametrize(
    ("array", "expected"),
    [
        (np.array([[1 / 3, 2e-9]]), "array([[0.333333, 2e-09]], shape=(1, 2))"),
        (np.arange(4).reshape(2, 1, 2), "array([[[0, 1]], [[2, 3]]], shape=(2, 1, 2))"),
        (np.arange(100).reshape(4, 25), "array([0, 1, …, 98, 99], shape=(4, 25))"),
    ],
)
def test_an_array_is_shown_with_its_shape_and_values(array, expected):
    assert ValueFormatter(digits=6).format_value(array) == expected


def test_an_array_has_enough_digits_to_show_the_error():
    got, expected = np.array([0.5, 0.123456789]), np.array([0.5, 0.123456781])
    formatter = ValueFormatter(count_digits_to_differ(got, expected))
    assert formatter.format_value(got) == "array([0.5, 0.123456789], shape=(2,))"


def test_a_change_to_an_omitted_element_is_listed():
    attempt = create_attempt(
        "softmax",
        "def softmax(logits):",
        "logits[50] = 1\ndef cross_entropy(): pass\ndef cross_entropy_gradient(): pass",
    )
    [change] = list_changes(attempt, Call("softmax", np.zeros(100)))
    assert change.startswith("logits = array(")
