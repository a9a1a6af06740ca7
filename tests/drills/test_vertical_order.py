from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from dojo.drill.nodes import tree, trees
from solutions.approaches.vertical_order import bfs_with_sorted_levels
from tests.drills.support.arrays import make_random_lists
from tests.drills.support.nodes import SMALL_VALUED_SHAPES, is_valid_tree, make_random_trees


def make_zigzag(n):
    """A path that alternates between two columns."""
    slots = ([None, value] if value % 2 else [value, None] for value in range(1, n))
    return tree([0, *(value for pair in slots for value in pair)])


class TestVerticalOrder(Drill):
    inputs = arguments(trees(st.integers(0, 9), min_size=1))
    oracle = bfs_with_sorted_levels
    edges = {
        "one node": tree([0]),
        "descending values at one position": tree([1, 2, 3, None, 1000, 0]),
        "equal values at one position": tree([1, 2, 3, None, 4, 4]),
        "a left subtree that crosses the root's column": tree(
            [1, 2, 3, None, 4, None, None, None, 0]
        ),
    }
    time = Budget(on=[*SMALL_VALUED_SHAPES, make_zigzag], sizes=(60, 1000))

    def samples(self):
        return [*make_random_trees(0, 1000), *map(tree, make_random_lists(range(12)))]

    def allows(self, root):
        return is_valid_tree(root, nodes=(1, 1000), values=(0, 1000))
