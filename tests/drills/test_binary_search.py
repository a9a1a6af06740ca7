from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.binary_search import linear_search
from tests.drills.support.arrays import is_in_range, is_valid_array, make_list_strategy

VALUE_RANGE = (-9999, 9999)


def make_spaced_numbers(n):
    return list(range(1 - n, n, 2))


def absent_target(n):
    """An absent target whose insertion point is near index n / 3."""
    return make_spaced_numbers(n), make_spaced_numbers(n)[n // 3] + 1


def target_last(n):
    """An array that ends with the target."""
    return make_spaced_numbers(n), make_spaced_numbers(n)[-1]


def target_first(n):
    """An array that starts with the target."""
    return make_spaced_numbers(n), make_spaced_numbers(n)[0]


class TestBinarySearch(Drill):
    inputs = arguments(
        make_list_strategy(-6, 6).map(lambda nums: sorted(set(nums))), st.integers(-7, 7)
    )
    oracle = linear_search
    edges = {
        "one element": ([0], 0),
        "target below the minimum": ([2, 4], 1),
        "target above the maximum": ([2, 4], 5),
        "extreme values": ([-9999, 0, 9999], 9999),
    }
    time = Budget(on=[absent_target, target_last, target_first], sizes=(64, 4096))
    least_space = "1"

    def samples(self):
        return [(make_spaced_numbers(n), target) for n in (3, 4, 13) for target in range(-n - 1, n)]

    def allows(self, nums, target):
        in_range = is_valid_array(nums, length=(1, 10_000), values=VALUE_RANGE) and is_in_range(
            target, VALUE_RANGE
        )
        return in_range and nums == sorted(set(nums))
