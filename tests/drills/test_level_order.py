from dojo.drill import Budget, Drill, arguments
from dojo.drill.nodes import tree, trees
from solutions.approaches.level_order import dfs_per_level
from tests.drills.support.nodes import SMALL_VALUED_SHAPES, is_valid_tree, make_random_trees


class TestLevelOrder(Drill):
    inputs = arguments(trees())
    oracle = dfs_per_level
    edges = {
        "empty tree": None,
        "zeros": tree([0, 0, 0]),
        "missing children": tree([1, 2, 3, 4, None, None, 5]),
    }
    time = Budget(on=SMALL_VALUED_SHAPES, sizes=(125, 2000))

    def samples(self):
        return make_random_trees(-1000, 1000)

    def allows(self, root):
        return is_valid_tree(root, nodes=(0, 2000), values=(-1000, 1000))
