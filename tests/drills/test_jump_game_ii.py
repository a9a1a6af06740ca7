from itertools import accumulate

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.jump_game_ii import bottom_up_dp

from .support.arrays import is_valid_array, make_random_lists


def single_steps(n):
    """Jumps of one."""
    return [1] * n


def long_jumps(n):
    """Jumps that are all a quarter as long as the list."""
    return [max(n // 4, 1)] * n


def descending_jumps(n):
    """Long jumps, all of which end one index before the last."""
    return [*range(n - 2, 0, -1), 1, 0]


class TestJumpGameII(Drill):
    inputs = arguments(st.lists(st.sampled_from([1, 2, 3, 4, 0]), min_size=1, max_size=9))
    oracle = bottom_up_dp
    edges = {
        "a single zero": [0],
        "already at the last index": [3],
        "far past the end": [1000, 0, 0],
        "the longest jump is not optimal": [2, 3, 1, 1, 1],
        "the longest jump lands on a zero": [2, 3, 0, 0, 1],
        "the largest value in range is not optimal": [3, 3, 1, 2, 1, 0],
    }
    time = Budget(on=[single_steps, long_jumps, descending_jumps], sizes=(16, 512))
    least_space = "1"
    large = {single_steps: 10_000}

    def samples(self):
        return filter(self.allows, make_random_lists(range(7)))

    def allows(self, nums):
        reaches = accumulate((i + distance for i, distance in enumerate(nums[:-1])), max)
        is_reachable = all(farthest > i for i, farthest in enumerate(reaches))
        return is_reachable and is_valid_array(nums, length=(1, 10_000), values=(0, 1000))
