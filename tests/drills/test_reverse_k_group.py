from hypothesis import strategies as st

from dojo.drill import Budget, Drill, Fault, stage
from dojo.drill.nodes import linked, values_of
from solutions.approaches.reverse_k_group import array_of_nodes
from tests.drills.support.nodes import is_valid_list


@st.composite
def draw_case(draw):
    values = draw(st.lists(st.integers(0, 5), min_size=1, max_size=9))
    return linked(values), draw(st.integers(1, len(values)))


def make_pairs(n):
    """A long list, with k = 2."""
    return linked(i % 1001 for i in range(n)), 2


def make_two_groups(n):
    """A long list, with k = n / 2."""
    return linked(i % 1001 for i in range(n)), n // 2


class TestReverseKGroup(Drill):
    inputs = draw_case()
    oracle = array_of_nodes
    edges = {"one node": (linked([0]), 1), "one group": (linked([0, 1000, 0, 5]), 4)}
    time = Budget(on=[make_pairs, make_two_groups], sizes=(128, 2048))
    least_space = "1"

    def samples(self):
        return [(linked(range(n)), k) for n in range(2, 10) for k in range(1, n + 1)]

    def allows(self, head, k):
        return is_valid_list(head, (1, 5000), (0, 1000)) and 1 <= k <= len(values_of(head))

    @stage.method
    def test_nodes_are_relinked(self, kata):
        with kata.unmetered() as code:
            nodes = [code.ListNode(value) for value in range(7)]
            for node, next_node in zip(nodes, nodes[1:]):
                node.next = next_node
            head = code.reverse_k_group(nodes[0], 3)
        if [node.val for node in nodes] != [*range(7)]:
            raise Fault("method", "changes node values instead of relinking the nodes")
        if head is not nodes[2]:
            raise Fault("method", "creates new nodes instead of relinking the given ones")
