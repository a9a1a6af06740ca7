from itertools import batched

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.median_of_two_arrays import concatenate_and_sort
from tests.drills.support.arrays import is_valid_array, make_list_strategy, make_random_lists

sorted_lists = make_list_strategy(-6, 6, min_size=0).map(sorted)


def make_overlapping_arrays(n):
    """Two arrays of equal length, whose ranges partly overlap."""
    return list(range(0, n, 2)), [num + n // 3 for num in range(0, n, 2)]


def make_disjoint_arrays(n):
    """Two arrays of equal length, one entirely below the other."""
    return list(range(n // 2)), list(range(n // 2, n))


def make_one_short_array(n):
    """A long array, and an array of one element."""
    return list(range(n // 2)), [n // 6]


class TestMedianOfTwoArrays(Drill):
    inputs = arguments(sorted_lists, sorted_lists)
    oracle = concatenate_and_sort
    edges = {
        "the first is empty": ([], [1]),
        "the second is empty": ([2, 3], []),
        "all zeros": ([0, 0], [0, 0]),
        "the minimum value": ([-(10**6)], [-(10**6)]),
        "the maximum value": ([10**6 - 1], [10**6]),
    }
    time = Budget(
        on=[make_overlapping_arrays, make_disjoint_arrays, make_one_short_array], sizes=(32, 2000)
    )
    least_space = "1"

    def samples(self):
        return [
            (sorted(a), sorted(b))
            for a, b in batched(make_random_lists(range(-50, 50)), 2, strict=True)
        ]

    def allows(self, nums1, nums2):
        return bool(nums1 or nums2) and all(
            is_valid_array(nums, length=(0, 1000), values=(-(10**6), 10**6))
            and nums == sorted(nums)
            for nums in (nums1, nums2)
        )
