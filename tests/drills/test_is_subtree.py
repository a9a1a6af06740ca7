from itertools import repeat

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from dojo.drill.nodes import full_tree, left_chain, nodes_of, right_chain, tree, trees
from solutions.approaches.is_subtree import brute_force
from tests.drills.support.nodes import assign_inorder, copy_tree, is_valid_tree

large_trees = trees(st.integers(0, 1), min_size=1)
small_trees = trees(st.integers(0, 1), min_size=1, max_size=3)


def pair_with_subtree(root):
    return st.tuples(st.just(root), st.sampled_from(nodes_of(root)).map(copy_tree))


def mismatch_at_leaf(n):
    """Two skewed trees that differ only at the leaf."""
    return assign_inorder(left_chain(n), repeat(1)), assign_inorder(
        left_chain(n // 2), [2] + [1] * n
    )


def match_at_bottom(n):
    """Two skewed trees of equal values."""
    return assign_inorder(right_chain(n), repeat(1)), assign_inorder(right_chain(n // 2), repeat(1))


def balanced_trees(n):
    """Two balanced trees of equal values."""
    return assign_inorder(full_tree(n), repeat(1)), assign_inorder(full_tree(n // 3), repeat(1))


class TestIsSubtree(Drill):
    inputs = arguments(large_trees, small_trees) | large_trees.flatmap(pair_with_subtree)
    oracle = brute_force
    edges = {
        "the whole tree": (tree([10_000, -10_000]), tree([10_000, -10_000])),
        "a suffix of a value": (tree([12]), tree([2])),
        "a prefix of a value": (tree([10]), tree([1])),
        "equal values that are distinct objects": (tree([10_000]), tree([int("10000")])),
        "values with a hash collision": (tree([-1]), tree([-2])),
        "the opposite sign": (tree([-2]), tree([2])),
        "a child on the opposite side": (tree([1, 2]), tree([1, None, 2])),
        "a match below a partial match": (tree([1, 1]), tree([1])),
        "a match that skips a level": (tree([3, 4, 5, 1, None, 2]), tree([3, 1, 2])),
        "the larger tree second": (tree([1]), tree([1, 1])),
    }
    time = Budget(
        on=[mismatch_at_leaf, match_at_bottom, balanced_trees],
        sizes=(16, 128),
        variables=lambda root, sub: {"n": len(nodes_of(root)), "m": len(nodes_of(sub))},
    )
    best_time = "n + m"

    def allows(self, root, sub_root):
        values = (-10_000, 10_000)
        return is_valid_tree(root, (1, 2000), values) and is_valid_tree(sub_root, (1, 1000), values)
