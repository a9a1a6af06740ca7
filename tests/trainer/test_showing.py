"""A value in a report is short, and reads as a learner would type it."""

import numpy as np
import pytest

from dojo.checks.assertions import build_wrong_answer_fault
from dojo.drill import nodes
from dojo.values.calls import Call
from dojo.values.formatting import format_as_code, show
from dojo.values.nodes import serialize_nodes


def test_numpy_scalars_read_as_plain_numbers():
    assert show([np.int64(0), np.float64(0.5), np.True_]) == "[0, 0.5, True]"


def test_a_long_part_of_a_result_does_not_hide_the_next():
    assert show((np.arange(500), np.array([1.5]))).endswith("…, np.array([1.5]))")


def test_a_long_list_is_truncated_with_its_length():
    assert show([7] * 10**6) == "[" + "7, " * 24 + "… (1,000,000 long)"


def test_a_list_of_nodes_reads_as_arrows_even_with_a_cycle():
    assert show(nodes.linked([1, 2, 3])) == "1 → 2 → 3"
    assert show(nodes.linked([1, 2, 3], cycle_to=1)) == "1 → 2 → 3 → back to index 1"


def test_a_graph_reads_as_adjacency_lists():
    one, two, three = map(nodes.Node, (1, 2, 3))
    one.neighbors, two.neighbors = [two, three], [one]
    assert show(two) == "{2: [1], 1: [2, 3], 3: []}"


def test_a_neighbor_that_is_not_a_node_is_shown_as_it_is():
    assert show(nodes.Node(1, [2])) == "Node(1, [2])"


def test_a_length_of_one_is_omitted():
    assert show([[7] * 1000]).endswith("…")


@pytest.mark.parametrize(
    "root",
    [nodes.linked([1, 2], cycle_to=0), nodes.long_list(2000), nodes.random_tree(300)],
    ids=["a cycle", "too deep for one expression", "a tree"],
)
def test_a_call_on_nodes_can_be_pasted(root):
    received = []
    exec("\n".join(format_as_code((Call("f", root),))), vars(nodes) | {"f": received.append})
    assert serialize_nodes(received[0]) == serialize_nodes(root)


def test_a_node_inside_another_argument_stays_one_node():
    root, received = nodes.tree([1, 2, 3]), []
    code = "\n".join(format_as_code((Call("f", root, root.right),)))
    exec(code, vars(nodes) | {"f": lambda *args: received.extend(args)})
    assert received[0].right is received[1] and received[1].val == 3


def test_long_runs_are_run_length_encoded():
    call = Call("f", [[1] * 999 + [0]], "a" * 20 + "b" + "a" * 30)
    assert format_as_code((call,)) == ["f([[1] * 999 + [0]], 'a' * 20 + 'b' + 'a' * 30)"]


def test_long_regular_arguments_are_abbreviated():
    call = Call("f", [0] * 500, list(range(90, 0, -3)), "a" * 99, float("inf"))
    assert format_as_code((call,)) == [
        "f([0] * 500, list(range(90, 0, -3)), 'a' * 99, float('inf'))"
    ]


@pytest.mark.parametrize(
    ("got", "expected", "note"),
    [
        ([0] * 40 + [1], [0] * 41, "At [40]: expected 0, got 1."),
        (
            {"a": [1] * 9, "b": [2, 4]},
            {"a": [1] * 9, "b": [2, 3]},
            "At ['b'][1]: expected 3, got 4.",
        ),
        ({"a": [1] * 9}, {"a": [1] * 9, "b": 2}, "The key 'b' is missing."),
        ([0] * 40, [0] * 41, "The length is 40, and should be 41."),
    ],
)
def test_the_first_difference_between_long_values_is_reported(got, expected, note):
    assert build_wrong_answer_fault(got, expected).failure.notes == [note]
