from hypothesis import strategies as st

from dojo.drill import Budget, Drill
from dojo.drill.nodes import full_tree, left_chain, random_tree, right_chain, search_trees, tree
from dojo.drill.shapes import described
from tests.drills.support.nodes import get_inorder_values, is_bst, is_valid_tree


def pair_with_rank(root):
    return st.tuples(st.just(root), st.integers(1, len(get_inorder_values(root))))


class TestKthSmallest(Drill):
    inputs = search_trees(min_size=1).flatmap(pair_with_rank)
    edges = {
        "one node": (tree([0]), 1),
        "zero is the answer": (tree([1, 0, 10_000]), 1),
        "the maximum": (tree([1, 0, 10_000]), 3),
    }
    time = Budget(
        on=[
            described("A balanced tree, with k = n.", lambda n: (full_tree(n), n)),
            described("A left-skewed tree, with k = 1.", lambda n: (left_chain(n), 1)),
            described("A right-skewed tree, with k = n.", lambda n: (right_chain(n), n)),
        ],
        sizes=(128, 2048),
    )

    def oracle(self, root, k):
        return sorted(get_inorder_values(root))[k - 1]

    def samples(self):
        return ((random_tree(20), k) for k in range(1, 21))

    def allows(self, root, k):
        return k >= 1 and is_valid_tree(root, (k, 10_000), (0, 10_000)) and is_bst(root)
