from dojo.drill import Budget, Drill
from solutions.approaches.minimum_height_trees import brute_force
from solutions.count_components import count_components

from .support.edge_lists import draw_tree, is_simple, make_random_tree, path, shuffled_path


class TestMinimumHeightTrees(Drill):
    inputs = draw_tree()
    oracle = brute_force
    canonical = sorted
    edges = {
        "one node": (1, []),
        "two nodes": (2, [[1, 0]]),
        "a star": (4, [[3, 0], [3, 1], [3, 2]]),
        "the node of maximum degree is not the center": (
            8,
            [[0, 1], [0, 2], [0, 3], [0, 4], [4, 5], [5, 6], [6, 7]],
        ),
    }
    time = Budget(on=[path, shuffled_path], sizes=(32, 1024))

    def samples(self):
        return map(make_random_tree, range(9, 25))

    def allows(self, n, edges):
        if not (1 <= n <= 20_000 and len(edges) == n - 1 and is_simple(n, edges)):
            return False
        return count_components(n, edges) == 1
