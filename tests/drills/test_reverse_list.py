from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from dojo.drill.nodes import linked, long_list
from solutions.approaches.reverse_list import explicit_stack
from tests.drills.support.nodes import is_valid_list, make_linked_list_strategy


class TestReverseList(Drill):
    inputs = arguments(make_linked_list_strategy(st.integers(-3, 3)))
    oracle = explicit_stack
    edges = {
        "empty list": None,
        "one node": linked([0]),
        "extreme values": linked([-5000, 0, 5000]),
    }
    time = Budget(on=[long_list])
    least_space = "1"
    large = {long_list: 5000}

    def allows(self, head):
        return is_valid_list(head, nodes=(0, 5000), values=(-5000, 5000))
