from dojo.drill import Budget, Drill, arguments
from solutions.approaches.move_zeroes import filtered_copy
from tests.drills.support.arrays import INT32, is_valid_array, make_list_strategy, make_random_lists


def make_leading_zeros(n):
    """The first half of the list is zeros."""
    return [0 if 2 * i < n else i for i in range(n)]


def make_alternating_zeros(n):
    """Every other element is zero."""
    return [i % 2 * i for i in range(n)]


def make_single_zero(n):
    """Only the first element is zero."""
    return list(range(n))


class TestMoveZeroes(Drill):
    inputs = arguments(make_list_strategy(-2, 2))
    oracle = filtered_copy
    in_place = True
    edges = {
        "only a zero": [0],
        "no zeros": [2, 1],
        "adjacent zeros": [0, 0, 1],
        "the minimum and maximum values": [0, INT32[1], 0, INT32[0]],
    }
    time = Budget(on=[make_leading_zeros, make_alternating_zeros])
    # With few removals, filling or deleting the tail with a slice stays within the budget.
    space = Budget(on=[make_single_zero])

    def samples(self):
        return make_random_lists([0, 0, 0, -5, 1, 3, 8], count=10)

    def allows(self, nums):
        return is_valid_array(nums, length=(1, 10_000), values=INT32)
