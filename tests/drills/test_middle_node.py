from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from dojo.drill.nodes import linked
from solutions.approaches.middle_node import array_of_nodes
from tests.drills.support.nodes import is_valid_list, make_linked_list_strategy


def ascending_list(n):
    """A list of ascending values."""
    return linked(range(1, n + 1))


class TestMiddleNode(Drill):
    inputs = arguments(make_linked_list_strategy(st.integers(1, 4), min_size=1))
    oracle = array_of_nodes
    edges = {f"{n} nodes": ascending_list(n) for n in range(1, 8)}
    time = Budget(on=[ascending_list], sizes=(10, 100), slack=2)
    least_space = "1"

    def allows(self, head):
        return is_valid_list(head, nodes=(1, 100), values=(1, 100))
