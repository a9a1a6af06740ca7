"""Constraints, samples and shapes for the katas on linked lists and binary trees."""

from functools import cache
from itertools import pairwise
from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget
from dojo.drill.nodes import (
    TreeNode,
    full_tree,
    left_chain,
    levels_of,
    linked,
    nodes_of,
    random_tree,
    right_chain,
    tree,
    values_of,
    with_small_values,
)

from .arrays import is_valid_array

TREE_SHAPES = [full_tree, left_chain, right_chain]
SMALL_VALUED_SHAPES = [*map(with_small_values, TREE_SHAPES)]


def make_small_tree_budget(make_shape=lambda shape: shape):
    return Budget(on=[*map(make_shape, TREE_SHAPES)], sizes=(6, 100))


def make_linked_list_strategy(values, min_size=0):
    return st.lists(values, min_size=min_size, max_size=9).map(linked)


def make_sorted_list_strategy(max_size):
    return st.lists(st.integers(-4, 4), max_size=max_size).map(sorted).map(linked)


def is_sorted(head):
    return all(a <= b for a, b in pairwise(values_of(head)))


def is_valid_list(head, nodes, values):
    """`nodes` and `values` are inclusive (minimum, maximum) bounds."""
    return is_valid_array(values_of(head), nodes, values)


def is_valid_tree(root, nodes, values):
    return is_valid_array(get_inorder_values(root), nodes, values)


def get_inorder_values(root):
    return [node.val for node in nodes_of(root)]


def is_bst(root):
    return all(a < b for a, b in pairwise(get_inorder_values(root)))


def copy_tree(root):
    return tree(levels_of(root))


def assign_inorder(root, values):
    """Return a tree of the same structure, with `values` assigned in inorder."""
    root = copy_tree(root)
    for node, value in zip(nodes_of(root), values):
        node.val = value
    return root


def make_random_trees(minimum, maximum):
    """Return random trees of 10 to 39 nodes, with values in [minimum, maximum]."""
    values = range(minimum, maximum + 1)
    return (assign_inorder(random_tree(n), Random(n).choices(values, k=n)) for n in range(10, 40))


@cache
def enumerate_trees(n):
    """Return all binary trees of n nodes. They share nodes, so copy one before use."""
    if n == 0:
        return [None]
    subtree_pairs = [(enumerate_trees(left), enumerate_trees(n - 1 - left)) for left in range(n)]
    return [
        TreeNode(0, a, copy_tree(b))
        for lefts, rights in subtree_pairs
        for a in lefts
        for b in rights
    ]


def make_lca_case(root, p, q):
    """Return an LCA case: `root`, and its nodes with the values `p` and `q`."""
    by_value = {node.val: node for node in nodes_of(root)}
    return root, by_value[p], by_value[q]


def two_skewed_subtrees(n):
    """A root with two skewed subtrees, whose leaves are p and q."""
    height = (n - 1) // 2
    root = assign_inorder(TreeNode(0, left_chain(height), right_chain(height)), range(n))
    return make_lca_case(root, 0, 2 * height)


def make_lca_strategy(root):
    """Return a strategy of LCA cases for the tree `root`."""
    pairs = st.lists(st.sampled_from(get_inorder_values(root)), min_size=2, max_size=2, unique=True)
    return pairs.map(lambda pair: make_lca_case(root, *pair))


def is_valid_lca_case(root, p, q):
    nodes = nodes_of(root)
    are_distinct = len({node.val for node in nodes}) == len(nodes)
    are_in_tree = p is not q and p in nodes and q in nodes
    return are_distinct and are_in_tree and is_valid_tree(root, (2, 100_000), (-(10**9), 10**9))
