from dojo.drill import Drill, arguments
from dojo.drill.nodes import tree, trees
from solutions.approaches.invert_tree import recursive_copy
from tests.drills.support.nodes import is_valid_tree, make_small_tree_budget


class TestInvertTree(Drill):
    inputs = arguments(trees())
    oracle = recursive_copy
    edges = {"empty tree": None, "one node": tree([0]), "a single child": tree([100, None, -100])}
    time = make_small_tree_budget()

    def allows(self, root):
        return is_valid_tree(root, nodes=(0, 100), values=(-100, 100))
