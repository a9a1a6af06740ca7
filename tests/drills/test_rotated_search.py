from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.rotated_search import linear_search
from tests.drills.support.arrays import is_in_range, is_valid_array
from tests.drills.support.rotations import draw_rotated_array, is_rotation, rotate_left

VALUE_RANGE = (-10_000, 10_000)


def absent_target(n):
    """An array without the target, whose minimum is near index n / 3."""
    return rotate_left(range(0, 2 * n, 2), 2 * n // 3), n // 2 + 1


def target_last(n):
    """An array whose last element is both the minimum and the target."""
    return rotate_left(range(n), 1), 0


def not_rotated(n):
    """A sorted array with the target at index n / 3."""
    return list(range(n)), n // 3


class TestRotatedSearch(Drill):
    inputs = arguments(draw_rotated_array(), st.integers(-7, 7))
    oracle = linear_search
    edges = {
        "one element": ([0], 0),
        "two elements": ([3, 1], 1),
        "extreme values": ([0, 10_000, -10_000], -10_000),
    }
    time = Budget(on=[absent_target, target_last, not_rotated], sizes=(64, 4096))
    least_space = "1"

    def samples(self):
        lists = [rotate_left(range(n), offset) for n in (3, 5, 8) for offset in range(n)]
        yield from ((nums, target) for nums in lists for target in range(len(nums) + 1))
        for numbers in (range(-10_000, -9995), range(9996, 10_001)):  # beyond a too-small sentinel
            yield from ((rotate_left(numbers, offset), x) for offset in (1, 4) for x in numbers)

    def allows(self, nums, target):
        in_range = is_valid_array(nums, length=(1, 5000), values=VALUE_RANGE) and is_in_range(
            target, VALUE_RANGE
        )
        return in_range and is_rotation(nums)
