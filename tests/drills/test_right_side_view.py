from dojo.drill import Drill, arguments
from dojo.drill.nodes import tree, trees
from solutions.approaches.right_side_view import dfs_per_level
from tests.drills.support.nodes import is_valid_tree, make_random_trees, make_small_tree_budget


class TestRightSideView(Drill):
    inputs = arguments(trees())
    oracle = dfs_per_level
    edges = {
        "empty tree": None,
        "zeros": tree([0, 1, 0]),
        "a deeper left subtree": tree([1, 2, 3, None, 4]),
    }
    time = make_small_tree_budget()

    def samples(self):
        return make_random_trees(-100, 100)

    def allows(self, root):
        return is_valid_tree(root, nodes=(0, 100), values=(-100, 100))
