from math import isqrt

from dojo.drill import Budget, Drill
from dojo.drill.nodes import TreeNode, full_tree, nodes_of, right_chain, tree
from solutions.approaches.balanced_tree import top_down
from solutions.invert_tree import invert_tree
from tests.drills.support.nodes import copy_tree, enumerate_trees, is_valid_tree


def make_fibonacci_tree(height):
    """Return the balanced tree of this height with the fewest nodes."""
    return (
        TreeNode(height, make_fibonacci_tree(height - 1), make_fibonacci_tree(height - 2))
        if height > 0
        else None
    )


def left_comb(n):
    """A tree that is balanced at each node of its left spine, with skewed right subtrees."""
    root = None
    for height in range(isqrt(2 * n)):
        root = TreeNode(0, root, right_chain(height))
    return root


def right_comb(n):
    """A tree that is balanced at each node of its right spine, with skewed left subtrees."""
    return invert_tree(left_comb(n))


class TestBalancedTree(Drill):
    oracle = top_down
    edges = {
        "empty tree": None,
        "balanced only at the root": tree([1, 2, 2, 3, None, None, 3, 4, None, None, 4]),
        "leaves on three levels": make_fibonacci_tree(5),
        "very unequal sizes": TreeNode(0, full_tree(15), make_fibonacci_tree(3)),
        "perfect subtrees of unequal height": TreeNode(0, full_tree(3), full_tree(15)),
    }
    time = Budget(
        on=[left_comb, right_comb, full_tree, right_chain],
        sizes=(32, 2048),
        variables=lambda root: {"n": len(nodes_of(root))},
    )

    def samples(self):
        for n in range(1, 6):
            for structure in enumerate_trees(n):
                yield copy_tree(structure)
                yield TreeNode(0, copy_tree(structure), full_tree(5))
                yield TreeNode(0, full_tree(5), copy_tree(structure))

    def allows(self, root):
        return is_valid_tree(root, nodes=(0, 5000), values=(-10_000, 10_000))
