from hypothesis import strategies as st

from dojo.drill import Budget, Drill
from dojo.drill.nodes import linked, long_list, values_of
from solutions.approaches.remove_nth_from_end import two_passes
from tests.drills.support.nodes import is_valid_list, make_linked_list_strategy


def with_valid_n(head):
    return st.tuples(st.just(head), st.integers(1, len(values_of(head))))


def remove_tail(length):
    """A list whose last node is removed."""
    return long_list(length), 1


def remove_head(length):
    """A list whose head is removed."""
    return long_list(length), length


class TestRemoveNthFromEnd(Drill):
    inputs = make_linked_list_strategy(st.integers(0, 3), min_size=1).flatmap(with_valid_n)
    oracle = two_passes
    edges = {
        "the only node": remove_tail(1),
        "the head": remove_head(2),
        "the tail": remove_tail(2),
        "duplicate values": (linked([100, 0, 100, 1]), 2),
    }
    time = Budget(on=[remove_tail, remove_head], sizes=(5, 30), slack=2)
    least_space = "1"

    def allows(self, head, n):
        return n >= 1 and is_valid_list(head, nodes=(n, 30), values=(0, 100))
