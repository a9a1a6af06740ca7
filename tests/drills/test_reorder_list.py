from hypothesis import strategies as st

from dojo.drill import Budget, Drill, Fault, arguments, stage
from dojo.drill.nodes import linked
from solutions.approaches.reorder_list import deque_of_nodes
from tests.drills.support.nodes import is_valid_list, make_linked_list_strategy


def long_list(n):
    """A long list."""
    return linked(1 + i % 1000 for i in range(n))


class TestReorderList(Drill):
    inputs = arguments(make_linked_list_strategy(st.integers(1, 5), min_size=1))
    oracle = deque_of_nodes
    in_place = True
    edges = {f"{n} nodes": long_list(n) for n in range(1, 8)}
    time = Budget(on=[long_list])
    least_space = "1"

    def allows(self, head):
        return is_valid_list(head, nodes=(1, 50_000), values=(1, 1000))

    @stage.method
    def test_values_stay_in_their_nodes(self, kata):
        with kata.unmetered() as code:
            nodes = [code.ListNode(value) for value in range(1, 7)]
            for node, next_node in zip(nodes, nodes[1:]):
                node.next = next_node
            code.reorder_list(nodes[0])
        if nodes[0].next is not nodes[-1] or [node.val for node in nodes] != [*range(1, 7)]:
            raise Fault("method", "changes node values instead of relinking the nodes")
