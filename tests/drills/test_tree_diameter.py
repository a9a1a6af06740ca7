from dojo.drill import Budget, Drill, arguments
from dojo.drill.nodes import tree, trees
from solutions.approaches.tree_diameter import brute_force
from tests.drills.support.nodes import SMALL_VALUED_SHAPES, is_valid_tree, make_random_trees


class TestTreeDiameter(Drill):
    inputs = arguments(trees(min_size=1))
    oracle = brute_force
    edges = {
        "one node": tree([0]),
        "a path that avoids the root": tree([1, 2, None, 3, 4, 5, None, None, 6]),
        "a path within the right subtree": tree([1, None, 2, 3, 4, 5, None, None, 6]),
    }
    time = Budget(on=SMALL_VALUED_SHAPES, sizes=(128, 2048))

    def samples(self):
        return make_random_trees(-100, 100)

    def allows(self, root):
        return is_valid_tree(root, nodes=(1, 10_000), values=(-100, 100))
