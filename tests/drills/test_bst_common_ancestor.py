from hypothesis import strategies as st

from dojo.drill import Budget, Drill
from dojo.drill.nodes import full_tree, left_chain, right_chain, search_trees, tree
from solutions.approaches.bst_common_ancestor import full_dfs
from solutions.level_order import level_order
from tests.drills.support.nodes import (
    is_bst,
    is_valid_lca_case,
    make_lca_case,
    make_lca_strategy,
    two_skewed_subtrees,
)


def balanced_rightmost(n):
    """A balanced tree, with p and q at its far right."""
    return make_lca_case(full_tree(n), n - 3, n - 1)


def balanced_leftmost(n):
    """A balanced tree, with p and q at its far left."""
    return make_lca_case(full_tree(n), 2, 0)


def left_skewed(n):
    """A left-skewed tree, with p and q at the bottom."""
    return make_lca_case(left_chain(n), 0, 1)


def right_skewed(n):
    """A right-skewed tree, with p and q at the bottom."""
    return make_lca_case(right_chain(n), n - 2, n - 1)


class TestBstCommonAncestor(Drill):
    inputs = search_trees(st.integers(-9, 9), min_size=2).flatmap(make_lca_strategy)
    oracle = full_dfs
    edges = {
        "p is an ancestor of q": make_lca_case(tree([2, 0]), 2, 0),
        "q is an ancestor of p": make_lca_case(tree([0, None, 2]), 2, 0),
        "extreme values": make_lca_case(tree([0, -(10**9), 10**9]), 10**9, -(10**9)),
    }
    time = Budget(
        on=[
            balanced_rightmost,
            balanced_leftmost,
            left_skewed,
            right_skewed,
            two_skewed_subtrees,
        ],
        sizes=(127, 2047),
        # h is the ancestor's depth: two extra levels would distort a balanced tree's growth.
        variables=lambda root, p, q: {"h": len(level_order(root)) - 2},
    )
    least_space = "1"

    def allows(self, root, p, q):
        return is_valid_lca_case(root, p, q) and is_bst(root)
