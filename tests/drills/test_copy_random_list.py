from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, show
from dojo.drill.nodes import is_node, link_random_pairs, list_nodes, list_random_pairs
from solutions.approaches.copy_random_list import linear_lookup
from solutions.copy_random_list import Node
from tests.drills.support.nodes import is_valid_list


@st.composite
def draw_list(draw):
    values = draw(st.lists(st.integers(-2, 3), min_size=1, max_size=7))
    indices = st.none() | st.integers(0, len(values) - 1)
    return link_random_pairs(Node, [[value, draw(indices)] for value in values])


def make_random_targets(n):
    """A list whose random pointers lead to random nodes."""
    return link_random_pairs(Node, list(enumerate(Random(n).choices(range(n), k=n))))


def make_equal_values(n):
    """A list of equal values, whose random pointers all lead to the tail."""
    return link_random_pairs(Node, [[7, n - 1]] * n)


class TestCopyRandomList(Drill):
    inputs = draw_list()
    oracle = linear_lookup
    edges = {
        "empty list": None,
        "a node that points to itself": link_random_pairs(Node, [[0, 0]]),
        "extreme values": link_random_pairs(Node, [[-10_000, 1], [10_000, 0]]),
    }
    time = Budget(on=[make_random_targets, make_equal_values], sizes=(60, 1000))
    least_space = "1"

    def outcome(self, run):
        """Return the copy as [value, index of `random`] pairs."""
        original, copies = run.after[0], list_nodes(run.result)
        is_unchanged = list_random_pairs(original) == list_random_pairs(run.calls[0].args[0])
        assert is_unchanged, f"it changes the original list to {show(original)}"
        if not is_node(run.result):
            return run.result
        original_ids, pairs = set(map(id, list_nodes(original))), list_random_pairs(run.result)
        for index, node in enumerate(copies):
            assert id(node) not in original_ids, f"the node at index {index} is not a copy"
            assert pairs[index][1] != -1, f"`random` at index {index} points outside the copy"
        assert copies[-1].next is None, "the copy's last `next` is not None"
        return pairs

    def allows(self, head):
        are_targets_in_list = all(index != -1 for _, index in list_random_pairs(head))
        return are_targets_in_list and is_valid_list(head, (0, 1000), (-10_000, 10_000))
