from dojo.drill import Budget, Drill, arguments
from dojo.drill.nodes import tree, trees
from solutions.approaches.count_good_nodes import brute_force
from tests.drills.support.nodes import TREE_SHAPES, is_valid_tree, make_random_trees


class TestCountGoodNodes(Drill):
    inputs = arguments(trees(min_size=1))
    oracle = brute_force
    edges = {
        "the minimum value": tree([-10_000, -10_000, 10_000]),
        "a maximum of zero": tree([0, -2, None, -1]),
        "a greater sibling": tree([1, 5, 2]),
    }
    time = Budget(on=TREE_SHAPES, sizes=(128, 2048))

    def samples(self):
        return make_random_trees(-5, 5)

    def allows(self, root):
        return is_valid_tree(root, nodes=(1, 100_000), values=(-10_000, 10_000))
