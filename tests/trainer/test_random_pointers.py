"""Lists whose nodes have a `random` pointer, in reports, shrinking, the search and `kata run`."""

from dojo.content import catalog
from dojo.generators.inference import infer_arguments
from dojo.generators.reduction import generate_simpler_cases
from dojo.grading.call_parser import parse_calls
from dojo.grading.conditions.structures import describe_nodes
from dojo.values.calls import Call
from dojo.values.formatting import format_as_code, show
from dojo.values.nodes import link_random_pairs, list_random_pairs
from solutions.copy_random_list import Node

PAIRS = [[7, None], [8, 2], [9, 0]]


def build_list():
    return link_random_pairs(Node, PAIRS)


def test_a_report_shows_the_index_of_each_target():
    assert show(build_list()) == "7 → 8 (random: index 2) → 9 (random: index 0)"
    assert show(build_list().next) == "8 (random: index 1) → 9 (random: outside)"


def test_the_reported_call_rebuilds_the_list():
    *setup_lines, call = format_as_code((Call("f", build_list()),))
    names = {"Node": Node, "f": list_random_pairs}
    exec("\n".join(setup_lines), names)
    assert eval(call, names) == PAIRS


def test_leetcode_notation_is_parsed():
    [call] = parse_calls(catalog.find_kata("copy_random_list"), "head = [[7,null],[8,2],[9,0]]")
    assert list_random_pairs(call.args[0]) == PAIRS


def test_a_reduction_deletes_nodes_or_clears_a_pointer():
    cases = generate_simpler_cases((build_list(),), (), has_constraints=True)
    reductions = [list_random_pairs(head) for (head,) in cases]
    assert [[8, 1], [9, None]] in reductions
    assert [[7, None], [8, None], [9, 0]] in reductions


def test_the_schema_preserves_the_pointers():
    schema = infer_arguments([(None,), (build_list(),)])
    [head] = schema.decode(schema.encode((build_list(),)))
    assert list_random_pairs(head) == PAIRS


def test_a_random_pointer_is_not_described_as_a_cycle():
    clauses = list(describe_nodes("head", build_list()))
    assert "head has a node whose random is an earlier node" in clauses
    assert "head has a cycle" not in clauses
