from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from dojo.drill.nodes import linked, values_of
from solutions.approaches.merge_k_lists import collect_and_sort
from tests.drills.support.nodes import is_sorted, is_valid_list, make_sorted_list_strategy


def ascending_single_nodes(n):
    """Many lists of one node, in ascending order."""
    return [linked([value]) for value in range(n)]


def interleaved_short_lists(n):
    """Many short lists whose values interleave."""
    return [linked(range(first, n, n // 4)) for first in range(n // 4)]


def eight_long_lists(n):
    """Eight long lists whose values interleave."""
    return [linked(range(first, n, 8)) for first in range(8)]


def count_nodes(lists):
    return sum(len(values_of(head)) for head in lists)


class TestMergeKLists(Drill):
    inputs = arguments(st.lists(make_sorted_list_strategy(3), max_size=6))
    oracle = collect_and_sort
    edges = {
        "no lists": [],
        "one empty list": [None],
        "empty lists first": [None, None, linked([0])],
        "equal heads, and extreme values": [linked([-10_000, 10_000]), linked([-10_000, 10_000])],
    }
    time = Budget(
        on=[ascending_single_nodes, interleaved_short_lists, eight_long_lists],
        sizes=(64, 1024),
        variables=lambda lists: {"n": count_nodes(lists), "k": len(lists)},
    )

    def samples(self):
        return map(ascending_single_nodes, range(7, 20))

    def allows(self, lists):
        list_checks = (
            is_valid_list(h, (0, 500), (-10_000, 10_000)) and is_sorted(h) for h in lists
        )
        return len(lists) <= 10_000 and count_nodes(lists) <= 10_000 and all(list_checks)
