from itertools import product

from hypothesis import strategies as st

from dojo.drill import Drill, arguments
from dojo.drill.nodes import full_tree, tree, trees
from dojo.drill.shapes import described
from solutions.approaches.same_tree import compare_serializations
from tests.drills.support.nodes import (
    assign_inorder,
    copy_tree,
    enumerate_trees,
    is_valid_tree,
    make_small_tree_budget,
)

small_trees = trees(st.integers(0, 1), max_size=4)


def make_pair_shape(shape):
    return described(shape.__doc__, lambda n: (shape(n), shape(n)))


class TestSameTree(Drill):
    inputs = arguments(small_trees, small_trees) | trees().map(lambda root: (root, copy_tree(root)))
    oracle = compare_serializations
    edges = {
        "both empty": (None, None),
        "the first empty": (None, tree([0])),
        "the second empty": (tree([0]), None),
        "equal values that are distinct objects": (tree([10_000]), tree([int("10000")])),
        "values with a hash collision": (tree([-1]), tree([-2])),
        "the same digits": (tree([1, 23]), tree([12, 3])),
        "-1 for a missing child": (tree([1, -1]), tree([1])),
    }
    time = make_small_tree_budget(make_pair_shape)

    def samples(self):
        for p, q in product(enumerate_trees(3), repeat=2):
            yield copy_tree(p), copy_tree(q)
        for changed_index in range(7):
            yield (
                full_tree(7),
                assign_inorder(full_tree(7), [9 if i == changed_index else i for i in range(7)]),
            )

    def allows(self, *roots):
        return all(is_valid_tree(root, nodes=(0, 100), values=(-10_000, 10_000)) for root in roots)
