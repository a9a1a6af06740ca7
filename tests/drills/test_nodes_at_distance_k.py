from hypothesis import strategies as st

from dojo.drill import Budget, Drill
from dojo.drill.nodes import full_tree, left_chain, nodes_of, random_tree, right_chain, tree, trees
from solutions.approaches.nodes_at_distance_k import brute_force
from tests.drills.support.nodes import assign_inorder, get_inorder_values, is_valid_tree


def make_case(root, target_index, k):
    return root, nodes_of(root)[target_index], k


@st.composite
def draw_case(draw):
    root = assign_inorder(draw(trees(min_size=1)), draw(st.permutations(range(8))))
    return root, draw(st.sampled_from(nodes_of(root))), draw(st.integers(0, 4))


def make_deepest_target(n):
    """A left-skewed tree, with the target at the bottom and k = n - 1."""
    return make_case(left_chain(n), 0, n - 1)


def make_middle_target(n):
    """A right-skewed tree, with the target in the middle and k = n / 3."""
    return make_case(right_chain(n), n // 2, n // 3)


def make_leaf_target(n):
    """A balanced tree, with a leaf as the target and k near the diameter."""
    return make_case(full_tree(n), 0, 2 * n.bit_length() - 3)


class TestNodesAtDistanceK(Drill):
    inputs = draw_case()
    oracle = brute_force
    canonical = sorted
    edges = {
        "one node": make_case(tree([0]), 0, 0),
        "the maximum k": make_case(tree([500, 0]), 0, 1000),
        "a parent with the value 0": make_case(tree([0, 1, 2]), 0, 2),
    }
    time = Budget(on=[make_deepest_target, make_middle_target, make_leaf_target], sizes=(31, 500))

    def samples(self):
        return [make_case(random_tree(n), n // 3, n % 7) for n in range(10, 40)]

    def allows(self, root, target, k):
        values = get_inorder_values(root)
        is_valid = is_valid_tree(root, (1, 500), (0, 500)) and len(set(values)) == len(values)
        return is_valid and target in nodes_of(root) and 0 <= k <= 1000
