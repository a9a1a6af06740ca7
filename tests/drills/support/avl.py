"""Build AVL trees of every shape, and check them.

A skeleton is an AVL tree without its keys: None, or (left skeleton, right skeleton, height).
"""

from functools import cache
from itertools import count

from dojo.drill import Fault, show
from dojo.drill.nodes import nodes_of
from solutions.avl_tree import Node

_HEIGHT_DIFFERENCES = [(2, 1), (1, 2), (1, 1)]  # how much lower than a node its two subtrees may be


@cache
def list_skeletons(height):
    if height < 2:
        return [(None, None, 1) if height else None]
    return [
        (left, right, height)
        for a, b in _HEIGHT_DIFFERENCES
        for left in list_skeletons(height - a)
        for right in list_skeletons(height - b)
    ]


def make_random_skeleton(height, rng):
    if height < 2:
        return list_skeletons(height)[0]
    return *(
        make_random_skeleton(height - difference, rng)
        for difference in rng.choice(_HEIGHT_DIFFERENCES)
    ), height


def make_balanced_skeleton(n):
    """Return the skeleton of a perfectly balanced tree of n nodes."""
    return (
        (make_balanced_skeleton(n // 2), make_balanced_skeleton((n - 1) // 2), n.bit_length())
        if n
        else None
    )


def build_tree(skeleton, keys=None, node=Node):
    """Its keys are 0, 2, 4, … unless others are given."""
    keys = iter(keys or count(0, 2))

    def build_subtree(skeleton):
        if skeleton is None:
            return None
        left, right, height = skeleton
        left, key, right = build_subtree(left), next(keys), build_subtree(right)
        return node(key, left, right, height)

    return build_subtree(skeleton)


def get_keys(root):
    return [node.key for node in nodes_of(root)]


def find_violation(root):
    """Return the lowest violation of the height invariants as a Fault, or None."""
    for node in sorted(nodes_of(root), key=lambda node: node.height):
        left, right = (0 if child is None else child.height for child in (node.left, node.right))
        if node.height != 1 + max(left, right):
            headline, ending = "a height is wrong", f", but its own is {node.height}."
        elif abs(left - right) > 1:
            headline, ending = "out of balance", "."
        else:
            continue
        note = f"The subtrees of {show(node.key)} have heights {left} and {right}{ending}"
        return Fault("method", f"not an AVL tree: {headline}", note, got=show(root))
    return None
