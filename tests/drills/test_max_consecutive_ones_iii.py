from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill
from solutions.approaches.max_consecutive_ones_iii import brute_force
from tests.drills.support.arrays import is_valid_array, make_list_strategy, make_random_lists


@st.composite
def draw_case(draw):
    nums = draw(make_list_strategy(0, 1))
    return nums, draw(st.integers(0, min(3, len(nums))))


def make_random_bits(n):
    """Random bits, with k a quarter of the length."""
    return Random(n).choices([0, 1], k=n), n // 4


def make_long_runs(n):
    """A run of 1s and a run of 0s, with k = 1."""
    return [1] * (n // 2) + [0] * (n // 2), 1


class TestMaxConsecutiveOnesIII(Drill):
    inputs = draw_case()
    oracle = brute_force
    edges = {
        "only zeros, and no flips": ([0, 0], 0),
        "only ones": ([1, 1, 1], 0),
        "k exceeds the number of zeros": ([0, 1, 0], 3),
        "the longest run is not in the answer": ([1, 1, 1, 0, 0, 1, 1, 0, 1, 1], 1),
    }
    time = Budget(on=[make_random_bits, make_long_runs], sizes=(128, 2048))
    least_space = "1"

    def samples(self):
        return [(nums, i % 5) for i, nums in enumerate(make_random_lists([0, 1]))]

    def allows(self, nums, k):
        return is_valid_array(nums, length=(1, 100_000), values=(0, 1)) and 0 <= k <= len(nums)
