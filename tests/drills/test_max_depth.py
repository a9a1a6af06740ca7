from dojo.drill import Budget, Drill, arguments
from dojo.drill.nodes import tree, trees
from solutions.approaches.max_depth import bfs
from tests.drills.support.nodes import SMALL_VALUED_SHAPES, is_valid_tree, make_random_trees


class TestMaxDepth(Drill):
    inputs = arguments(trees())
    oracle = bfs
    edges = {"empty tree": None, "zeros": tree([0, None, 0, 0])}
    time = Budget(on=SMALL_VALUED_SHAPES, sizes=(128, 2048))

    def samples(self):
        return make_random_trees(-100, 100)

    def allows(self, root):
        return is_valid_tree(root, nodes=(0, 10_000), values=(-100, 100))
