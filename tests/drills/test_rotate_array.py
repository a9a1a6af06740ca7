from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.rotate_array import extra_array
from tests.drills.support.arrays import INT32, is_valid_array, make_list_strategy


def make_half_rotation(n):
    """k is half of the length."""
    return list(range(n)), n // 2


def make_long_rotation(n):
    """k is one less than the length."""
    return list(range(n)), n - 1


class TestRotateArray(Drill):
    inputs = arguments(make_list_strategy(-9, 9), st.integers(0, 20))
    oracle = extra_array
    in_place = True
    edges = {
        "k is 0": ([1, 2, 3], 0),
        "k equals the length": ([1, 2, 3], 3),
        "k is over twice the length": ([1, 2, 3], 7),
        "a single element": ([5], 4),
        "the minimum and maximum values": ([*INT32, 0], 1),
    }
    time = Budget(on=[make_half_rotation, make_long_rotation])
    least_space = "1"

    def samples(self):
        return [(list(range(n)), k) for n in (6, 7, 12) for k in range(1, n)]

    def allows(self, nums, k):
        return is_valid_array(nums, length=(1, 100_000), values=INT32) and 0 <= k <= 100_000
