from dojo.drill import Budget, Drill, arguments
from dojo.drill.nodes import linked, values_of
from tests.drills.support.nodes import is_sorted, is_valid_list, make_sorted_list_strategy


def interleaved(n):
    """Two lists whose values alternate."""
    return linked(range(0, 2 * n, 2)), linked(range(1, 2 * n, 2))


def disjoint_ranges(n):
    """Two lists, with every value of the first less than those of the second."""
    return linked(range(-n, 0)), linked(range(n))


class TestMergeTwoLists(Drill):
    inputs = arguments(make_sorted_list_strategy(5), make_sorted_list_strategy(5))
    edges = {
        "both empty": (None, None),
        "the first empty": (None, linked([0])),
        "the second empty": (linked([0]), None),
        "extreme values in both": (linked([-100, 100]), linked([-100, 100])),
    }
    time = Budget(on=[interleaved, disjoint_ranges], sizes=(6, 50), slack=2)
    least_space = "1"

    def oracle(self, list1, list2):
        return linked(sorted(values_of(list1) + values_of(list2)))

    def allows(self, *lists):
        return all(is_valid_list(head, (0, 50), (-100, 100)) and is_sorted(head) for head in lists)
