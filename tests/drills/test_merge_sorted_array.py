from dojo.drill import Budget, Drill, arguments
from solutions.approaches.merge_sorted_array import append_and_sort
from tests.drills.support.arrays import is_valid_array, make_list_strategy, make_random_lists


def build_case(first, second):
    return sorted(first) + [0] * len(second), len(first), sorted(second), len(second)


def make_smaller_second(n):
    """Every element of nums2 is smaller than every element of nums1."""
    return build_case(range(n // 2, n), range(n // 2))


def make_interleaved(n):
    """The elements of the two lists alternate."""
    return build_case(range(0, n, 2), range(1, n, 2))


class TestMergeSortedArray(Drill):
    values = make_list_strategy(-4, 4, min_size=0)
    inputs = arguments(values, values).map(lambda pair: build_case(*pair))
    oracle = append_and_sort
    in_place = True
    edges = {
        "m is 0": build_case([], [1, 2]),
        "n is 0": build_case([1, 2], []),
        "zeros that are not padding": build_case([-1, 0, 0], [0, 3]),
        "nums2 comes first": build_case([4, 5], [-2, -1]),
        "the minimum and maximum values": build_case([-(10**9), 10**9], [-(10**9), 10**9]),
    }
    time = Budget(
        on=[make_smaller_second, make_interleaved],
        sizes=(12, 200),
        variables=lambda nums1, m, nums2, n: {"m": m, "n": n},
    )
    least_space = "1"

    def samples(self):
        return [build_case(nums[:7], nums[7:]) for nums in make_random_lists(range(-20, 20))]

    def allows(self, nums1, m, nums2, n):
        is_valid = is_valid_array(nums1[:m] + nums2, length=(1, 200), values=(-(10**9), 10**9))
        return is_valid and (nums1, m, nums2, n) == build_case(nums1[:m], nums2)
