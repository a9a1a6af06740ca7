from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.missing_number import brute_force
from tests.drills.support.arrays import is_valid_array, shuffle_copy


@st.composite
def draw_range_with_one_missing(draw):
    return draw(st.permutations(range(draw(st.integers(2, 8)))))[1:]


def maximum_is_missing(n):
    """Shuffled numbers, without the maximum."""
    return shuffle_copy(range(n))


def middle_is_missing(n):
    """Descending numbers, without the middle one."""
    return [number for number in range(n, -1, -1) if number != n // 2]


class TestMissingNumber(Drill):
    inputs = arguments(draw_range_with_one_missing())
    oracle = brute_force
    edges = {"only zero": [0], "only one": [1], "no zero": [3, 1, 2], "no n": [2, 0, 1]}
    time = Budget(on=[maximum_is_missing, middle_is_missing])
    least_space = "1"

    def samples(self):
        return [shuffle_copy(range(n))[1:] for n in range(10, 40, 3)]

    def allows(self, nums):
        in_range = is_valid_array(nums, length=(1, 10_000), values=(0, len(nums)))
        return in_range and len(set(nums)) == len(nums)
