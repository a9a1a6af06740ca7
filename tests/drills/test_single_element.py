from dojo.drill import Budget, Drill, arguments
from solutions.approaches.single_element import linear_search
from tests.drills.support.arrays import is_valid_array
from tests.drills.support.pairs import add_pairs, draw_pairs_and_single, has_one_single


def make_sorted_pairs(pair_count, single):
    return sorted(add_pairs(single, (num for num in range(pair_count + 1) if num != single)))


def make_single_inside(n):
    """An array whose single element is near index n / 3."""
    return make_sorted_pairs(n // 2, n // 6)


def make_single_last(n):
    """An array whose single element is last."""
    return make_sorted_pairs(n // 2, n // 2)


class TestSingleElement(Drill):
    inputs = arguments(draw_pairs_and_single(0, 9).map(sorted))
    oracle = linear_search
    edges = {"one element": [1], "zero": [0, 1, 1], "large values": [999, 999, 100_000]}
    time = Budget(on=[make_single_inside, make_single_last], sizes=(64, 4096))
    space = Budget(on=[make_single_inside], stack="log n")

    def samples(self):
        return [make_sorted_pairs(n, single) for n in (2, 3, 4, 11) for single in range(n + 1)]

    def allows(self, nums):
        in_range = is_valid_array(nums, length=(1, 100_000), values=(0, 100_000))
        return in_range and nums == sorted(nums) and has_one_single(nums)
