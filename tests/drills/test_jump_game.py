from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.jump_game import backtracking

from .support.cases import enumerate_lists


def unreachable_end(n):
    """Long jumps, all of which end one index before the last."""
    return [*range(n - 2, -1, -1), 0]


def single_steps(n):
    """Jumps of one."""
    return [1] * n


def long_jumps(n):
    """Jumps that are all half as long as the list."""
    return [n // 2] * n


def single_jump(n):
    """One jump to the end, over zeros."""
    return [n - 1] + [0] * (n - 1)


class TestJumpGame(Drill):
    inputs = arguments(st.lists(st.integers(0, 3), min_size=1, max_size=9))
    oracle = backtracking
    edges = {
        "a single element": [0],
        "a zero at the start": [0, 1],
        "a zero at the end": [1, 0],
        "far past the end": [100_000, 0, 0],
        "always taking the longest jump fails": [2, 3, 0, 0, 1],
        "a long jump at an unreachable index": [1, 0, 9, 1],
    }
    time = Budget(on=[unreachable_end, single_steps, long_jumps, single_jump], sizes=(8, 512))
    least_space = "1"
    large = {single_steps: 10_000}

    def samples(self):
        return ([*jumps, 0] for jumps in enumerate_lists(range(4), 4))

    def allows(self, nums):
        return 1 <= len(nums) <= 10_000 and all(0 <= jump <= 100_000 for jump in nums)
