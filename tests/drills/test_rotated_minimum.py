from dojo.drill import Budget, Drill, arguments
from solutions.approaches.rotated_minimum import linear_search
from tests.drills.support.arrays import is_valid_array
from tests.drills.support.rotations import draw_rotated_array, is_rotation, rotate_left


def minimum_inside(n):
    """An array whose minimum is near index n / 3."""
    return rotate_left(range(n), 2 * n // 3)


def minimum_last(n):
    """An array whose minimum is last."""
    return rotate_left(range(n), 1)


def not_rotated(n):
    """A sorted array that is not rotated."""
    return list(range(n))


class TestRotatedMinimum(Drill):
    inputs = arguments(draw_rotated_array())
    oracle = linear_search
    edges = {"one element": [5000], "two elements": [2, 1], "extreme values": [0, 5000, -5000]}
    time = Budget(on=[minimum_inside, minimum_last, not_rotated], sizes=(64, 4096))
    least_space = "1"

    def samples(self):
        return [rotate_left(range(1, n + 1), offset) for n in (3, 4, 5, 13) for offset in range(n)]

    def allows(self, nums):
        return is_valid_array(nums, length=(1, 5000), values=(-5000, 5000)) and is_rotation(nums)
