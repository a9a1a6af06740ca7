"""Input generation and reduction. test_search.py covers mutation."""

import ast

import pytest
from hypothesis import strategies as st

from dojo.drill.nodes import levels_of, linked, nodes_of, tree, values_of
from dojo.generators import nodes, sequences, structures
from dojo.generators.reduction import generate_simpler_cases
from dojo.generators.source_features import SourceFeatures, find_large_constants, find_sentinels
from dojo.generators.strategies import Script, draw_examples, find_minimal_example
from dojo.values.calls import Call
from dojo.values.nodes import find_reachable_nodes


def extract_features(source=""):
    return SourceFeatures.from_tree(ast.parse(source))


def reduce_case(*args):
    return list(generate_simpler_cases(args, (Call("f", *args),), has_constraints=True))


def test_drawing_is_deterministic():
    strategy = st.lists(st.integers())
    examples = draw_examples(strategy, 30)
    assert len(examples) == 30 and examples == draw_examples(strategy, 30)


def test_the_minimal_example_is_found_if_there_is_one():
    assert find_minimal_example(st.integers(0, 99), 50, lambda x: x > 41) == 42
    assert find_minimal_example(st.integers(0, 99), 50, lambda x: x < 0) is None


def test_source_features_ignore_docstrings_and_special_strings():
    features = extract_features(
        '"doc"\nx = float("inf") if g[i][j] == "#" or -7 < n.val < 999 else 0'
    )
    assert (features.numbers, features.strings) == ((-7,), ("#",))
    assert (features.grids, features.attributes) == ({"g"}, {"val"})


def test_large_constants_are_folded_outside_the_main_guard():
    source = "a = 10**4 + 1; b = -1e3; c = 199\nif __name__ == '__main__': f(77777)"
    assert find_large_constants(ast.parse(source)) == [10_001, 1_000]


def test_sentinels_exclude_common_and_oversized_literals():
    source = "f(-1, 0, 1, 2, True, 50, 9999999999, '#', '', 'too long')"
    assert set(find_sentinels(ast.parse(source))) == {-1, 50, "#"}


def test_list_generators_are_deterministic_and_have_about_n_items():
    for description, generate in sequences.build_list_generators(extract_features()).items():
        assert len(generate(64)) in (63, 64) and generate(64) == generate(64), description


def test_strings_use_the_brackets_in_the_source():
    generators = sequences.build_string_generators(extract_features("x == '('"))
    assert {"((()))", "()()()"} <= {generate(6) for generate in generators.values()}


def test_grids_are_square_and_share_no_rows():
    for generate in structures.build_grid_generators(extract_features(), False).values():
        grid = generate(5)
        assert [*map(len, grid)] == [5] * 5 and len(set(map(id, grid))) == 5


def test_the_grid_strategy_draws_rectangles_of_the_given_widths():
    grids = draw_examples(structures.grids(st.integers(0, 9), min_width=2, max_width=3), 40)
    assert {frozenset(map(len, grid)) for grid in grids} == {frozenset([2]), frozenset([3])}


def test_graph_nodes_are_connected_and_undirected():
    node_class = structures.infer_node_class(extract_features())
    for generate in structures.build_node_generators(node_class).values():
        graph, _ = find_reachable_nodes([generate(9)])
        assert sorted(node.val for node in graph) == [*range(1, 10)]
        assert all(node in other.neighbors for node in graph for other in node.neighbors)


@pytest.mark.parametrize(
    "shape", [nodes.full_tree, nodes.left_chain, nodes.right_chain, nodes.random_tree]
)
def test_tree_shapes_are_search_trees_at_any_depth(shape):
    assert [node.val for node in nodes_of(shape(2000))] == [*range(2000)]


def test_nodes_round_trip():
    assert levels_of(tree([1, None, 2, 3])) == [1, None, 2, 3]
    assert values_of(linked([1, None, 3])) == [1, None, 3]


def test_reduction_deletes_the_largest_chunk_first():
    assert reduce_case([1, 2, 3, 4])[:3] == [([],), ([3, 4],), ([1, 2],)]


def test_reduction_moves_integers_toward_zero():
    assert set(reduce_case(-10)) == {(0,), (-1,), (-5,), (-9,)}
    assert reduce_case(0) == []


def test_reduction_deletes_a_column_of_a_grid():
    assert ([[2], [4]],) in reduce_case([[1, 2], [3, 4]])


def test_reduction_prunes_trees_unless_nodes_are_shared():
    root = tree([1, 2, 3])
    assert [1, None, 3] in [levels_of(simpler) for (simpler,) in reduce_case(root)]
    assert reduce_case(root, root.left) == []


@pytest.mark.parametrize("has_constraints", [False, True])
def test_script_arguments_are_reduced_only_under_constraints(has_constraints):
    case, calls = (Script([("push", 8)]),), (Call("Stack"), Call("push", 8))
    scripts = list(generate_simpler_cases(case, calls, has_constraints))
    assert Script([]) in scripts
    assert (Script([("push", 0)]) in scripts) == has_constraints


def reduce_script(steps, new=()):
    calls = (Call("Target", *new), *(Call(*step) for step in steps))
    return list(generate_simpler_cases((Script(steps, new),), calls, has_constraints=True))


def test_two_steps_that_cancel_out_are_deleted_together():
    steps = [("begin",), ("set", "a"), ("commit",), ("get", "a")]
    assert Script([("set", "a"), ("get", "a")]) in reduce_script(steps)


def test_the_numbers_of_a_script_shrink_together_and_keep_their_order():
    scripts = reduce_script([("grant", 5, 900), ("spend", 900, 5)])
    assert Script([("grant", 1, 2), ("spend", 2, 1)]) in scripts


def test_timestamps_shift_while_durations_stay():
    scripts = reduce_script([("lease", 15, 20), ("renew", 18, 20)])
    assert Script([("lease", 1, 20), ("renew", 4, 20)]) in scripts


def test_a_repeated_argument_shrinks_in_every_step():
    scripts = reduce_script([("set", "ab"), ("get", "ab")])
    assert Script([("set", "a"), ("get", "a")]) in scripts


def test_the_arguments_of_a_constructor_shrink():
    assert Script([("get",)], (1,)) in reduce_script([("get",)], (8,))


def test_a_large_number_is_halved_but_not_decremented():
    assert set(reduce_case(10**9)) == {(0,), (1,), (5 * 10**8,)}
