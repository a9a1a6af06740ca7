from random import Random

from hypothesis import strategies as st

from dojo.drill import (
    EXTENDED_RECURSION_LIMIT,
    MAX_CACHED_INT,
    Budget,
    Drill,
    override_recursion_limit,
)
from dojo.drill.nodes import left_chain, nodes_of, random_tree, trees
from dojo.drill.shapes import described
from solutions.approaches.build_tree import recursive_slicing
from solutions.build_tree import build_tree
from tests.drills.support.nodes import TREE_SHAPES, assign_inorder, get_inorder_values


def get_traversals(root):
    preorder, stack = [], [root]
    while stack:
        if node := stack.pop():
            preorder.append(node.val)
            stack += [node.right, node.left]
    return preorder, get_inorder_values(root)


def permute_traversals(root):
    n = len(nodes_of(root))
    values = st.permutations(range(-(n // 2), n - n // 2))
    return values.map(lambda values: get_traversals(assign_inorder(root, values)))


def make_traversal_shape(shape):
    return described(shape.__doc__, lambda n: get_traversals(shape(n)))


class TestBuildTree(Drill):
    inputs = trees(min_size=1).flatmap(permute_traversals)
    oracle = recursive_slicing
    edges = {
        "one node": ([0], [0]),
        "a left child": ([3000, -3000], [-3000, 3000]),
        "a right child": ([3000, -3000], [3000, -3000]),
        "equal values that are distinct objects": (
            [MAX_CACHED_INT + 1, MAX_CACHED_INT + 2],
            [MAX_CACHED_INT + 2, MAX_CACHED_INT + 1],
        ),
    }
    time = Budget(on=[*map(make_traversal_shape, TREE_SHAPES)], sizes=(32, 256))
    best_time = "n"
    large = {make_traversal_shape(left_chain): 1500}

    def samples(self):
        for n in range(10, 30):
            yield get_traversals(
                assign_inorder(random_tree(n), Random(n).sample(range(-3000, 3001), n))
            )

    def allows(self, preorder, inorder):
        if not 1 <= len(set(inorder)) == len(inorder) <= 3000 or max(map(abs, inorder)) > 3000:
            return False
        try:
            with override_recursion_limit(EXTENDED_RECURSION_LIMIT):
                return get_traversals(build_tree(preorder, inorder)) == (preorder, inorder)
        except KeyError, StopIteration:  # no tree has both traversals
            return False
