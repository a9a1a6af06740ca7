from itertools import product

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from dojo.drill.nodes import full_tree, search_trees, tree, trees
from solutions.approaches.validate_bst import brute_force
from tests.drills.support.nodes import TREE_SHAPES, assign_inorder, is_valid_tree

INT_MIN, INT_MAX = -(2**31), 2**31 - 1


class TestValidateBst(Drill):
    inputs = arguments(trees(min_size=1, max_size=4) | search_trees(st.integers(-9, 9), min_size=1))
    oracle = brute_force
    edges = {
        "the minimum value": tree([INT_MIN]),
        "the maximum value": tree([INT_MAX]),
        "both extremes": tree([0, INT_MIN, INT_MAX]),
        "an equal left child": tree([1, 1]),
        "an equal right child": tree([1, None, 1]),
        "zero as an upper bound": tree([0, 1]),
        "zero as a lower bound": tree([0, None, -1]),
    }
    time = Budget(on=TREE_SHAPES, sizes=(128, 2048))

    def samples(self):
        """Yield BSTs with one value changed to equal an inorder neighbor, or to pass it."""
        for index, delta in product(range(15), (-3, -2, 2, 3)):
            values = [2 * (i - 7) + delta * (i == index) for i in range(15)]
            yield assign_inorder(full_tree(15), values)

    def allows(self, root):
        return is_valid_tree(root, nodes=(1, 10_000), values=(INT_MIN, INT_MAX))
