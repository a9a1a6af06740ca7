from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill
from dojo.drill.nodes import full_tree, left_chain, random_tree, right_chain, tree, trees
from solutions.approaches.common_ancestor import brute_force
from tests.drills.support.nodes import (
    assign_inorder,
    is_valid_lca_case,
    make_lca_case,
    make_lca_strategy,
    two_skewed_subtrees,
)

values = st.permutations(range(-3, 5))


def balanced_rightmost(n):
    """A balanced tree, with p and q at its far right."""
    return make_lca_case(full_tree(n), n - 3, n - 1)


def left_skewed(n):
    """A left-skewed tree, with p and q at the bottom."""
    return make_lca_case(left_chain(n), 0, 1)


def right_skewed(n):
    """A right-skewed tree, with p and q at the bottom."""
    return make_lca_case(right_chain(n), n - 2, n - 1)


class TestCommonAncestor(Drill):
    inputs = st.builds(assign_inorder, trees(min_size=2), values).flatmap(make_lca_strategy)
    oracle = brute_force
    edges = {
        "p is an ancestor of q": make_lca_case(tree([1, 0]), 1, 0),
        "q is an ancestor of p, below the root": make_lca_case(tree([1, None, 0, 2]), 2, 0),
        "not a BST": make_lca_case(tree([0, 10**9, -(10**9), 1, 2]), 1, 2),
    }
    time = Budget(
        on=[balanced_rightmost, left_skewed, right_skewed, two_skewed_subtrees], sizes=(128, 2048)
    )

    def samples(self):
        for n in range(10, 40):
            yield make_lca_case(assign_inorder(random_tree(n), Random(n).sample(range(n), n)), 0, 1)

    def allows(self, root, p, q):
        return is_valid_lca_case(root, p, q)
