from collections import Counter
from itertools import product

from hypothesis import strategies as st

from dojo.drill import MAX_CACHED_INT, Budget, Drill, arguments
from solutions.approaches.majority_element import brute_force
from tests.drills.support.arrays import is_valid_array, make_random_lists, shuffle_copy


@st.composite
def draw_list_with_majority(draw):
    others = draw(st.lists(st.integers(-2, 2), max_size=4))
    majority = [draw(st.integers(-2, 2))] * (len(others) + draw(st.integers(1, 2)))
    return draw(st.permutations(others + majority))


def make_majority_last(n):
    """Distinct values, then the majority element."""
    return list(range(n // 2 - 1)) + [n] * (n // 2 + 1)


def make_majority_first(n):
    """The majority element, then distinct values."""
    return make_majority_last(n)[::-1]


class TestMajorityElement(Drill):
    inputs = arguments(draw_list_with_majority())
    oracle = brute_force
    edges = {
        "a single element": [7],
        "the majority element is zero": [1, 0, 0],
        "neither first nor last": [1, 2, 2, 2, 3],
        "never twice in a row": [4, 1, 4, 1, 4],
        "a large number twice": [MAX_CACHED_INT + 1, MAX_CACHED_INT + 1, 7],
        "the minimum value": [-(10**9), 10**9, -(10**9)],
        "the maximum value": [-(10**9), 10**9, 10**9],
    }
    time = Budget(on=[make_majority_last, make_majority_first], sizes=(128, 2048))
    least_space = "1"

    def samples(self):
        yield from map(list, product([1, 2], repeat=7))  # includes every order of a 4-to-3 majority
        yield from (
            shuffle_copy(nums + [3] * (len(nums) + 1)) for nums in make_random_lists([1, 2, 5], 10)
        )

    def allows(self, nums):
        in_range = is_valid_array(nums, length=(1, 50_000), values=(-(10**9), 10**9))
        return in_range and max(Counter(nums).values()) > len(nums) / 2
