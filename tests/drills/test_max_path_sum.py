from dojo.drill import Budget, Drill, arguments
from dojo.drill.nodes import tree, trees
from solutions.approaches.max_path_sum import brute_force
from tests.drills.support.nodes import SMALL_VALUED_SHAPES, is_valid_tree, make_random_trees


class TestMaxPathSum(Drill):
    inputs = arguments(trees(min_size=1))
    oracle = brute_force
    edges = {
        "the minimum value": tree([-1000]),
        "all negative": tree([-3, -1, -2]),
        "a path that avoids the root": tree([-9, 1, 2, None, None, 3, 4]),
        "a branching subtree, which is not a path": tree([1, 1, None, 1, 1]),
        "a path that stops above the leaves": tree([1000, 1000, -1, -1]),
    }
    time = Budget(on=SMALL_VALUED_SHAPES, sizes=(128, 2048))

    def samples(self):
        return make_random_trees(-1000, 1000)

    def allows(self, root):
        return is_valid_tree(root, nodes=(1, 30_000), values=(-1000, 1000))
