from itertools import groupby, pairwise, permutations

from dojo.drill import Budget, Drill, arguments
from dojo.drill.shapes import falling, rising
from tests.drills.support.arrays import INT32, is_valid_array, make_list_strategy, make_random_lists


def remove_adjacent_duplicates(nums):
    return [num for num, _ in groupby(nums)]


def make_peak_inside(n):
    """An array whose only peak is near index n / 3."""
    return [-abs(i - n // 3) for i in range(n)]


class TestFindPeak(Drill):
    inputs = arguments(make_list_strategy(-4, 4).map(remove_adjacent_duplicates))
    edges = {"only the minimum value": [INT32[0]], "extreme values": list(INT32)}
    time = Budget(on=[make_peak_inside, rising, falling], sizes=(16, 1000))
    least_space = "1"

    def check(self, index, nums):
        assert index in range(len(nums)), "the result is not an index of nums"
        window = nums[max(int(index) - 1, 0) : int(index) + 2]
        assert nums[int(index)] == max(window), f"nums[{index}] has a greater neighbor"

    def samples(self):
        yield from map(list, permutations(range(4)))
        yield from map(remove_adjacent_duplicates, make_random_lists(range(20)))

    def allows(self, nums):
        in_range = is_valid_array(nums, length=(1, 1000), values=INT32)
        return in_range and all(a != b for a, b in pairwise(nums))
