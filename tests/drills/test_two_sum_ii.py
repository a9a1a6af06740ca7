from collections import Counter

from hypothesis import strategies as st

from dojo.drill import Budget, Drill
from solutions.approaches.two_sum_ii import brute_force
from tests.drills.support.arrays import is_valid_array, make_list_strategy, make_random_lists


@st.composite
def draw_case(draw):
    numbers = draw(make_list_strategy(-15, 15, min_size=2))
    return sorted(numbers), numbers[0] + numbers[1]


def make_last_pair(n):
    """Distinct values, of which the last two are the pair."""
    return [*range(2 - n, 0), 499, 500], 999


def make_first_pair(n):
    """Distinct values, of which the first two are the pair."""
    return [-500, -499, *range(n - 2)], -999


def make_repeated_values(n):
    """The pair is between two long runs."""
    return [-9] * (n // 2 - 1) + [1, 2] + [9] * (n // 2 - 1), 3


def make_middle_pair(n):
    """The pair is in the middle, and the two pointers move in turn."""
    return [*range(2 - n // 2 * 2, 1, 2), 0, *range(1, n - 2, 2)], 0


class TestTwoSumII(Drill):
    inputs = draw_case()
    oracle = brute_force
    edges = {
        "two elements": ([-1, 0], -1),
        "equal values": ([0, 0, 3, 4], 0),
        "an element cannot be used twice": ([2, 3, 4], 6),
        "an element exceeds the target": ([-5, 1, 8], 3),
        "the minimum and maximum values": ([-1000, -1000, 0, 1000], 1000),
    }
    time = Budget(
        on=[make_last_pair, make_first_pair, make_middle_pair, make_repeated_values],
        sizes=(62, 1000),
    )
    space = Budget(on=[make_last_pair, make_first_pair], sizes=(62, 1000))

    def samples(self):
        return [(sorted(nums), sum(nums[:2])) for nums in make_random_lists(range(-500, 501))]

    def allows(self, numbers, target):
        seen, pair_count = Counter(), 0
        for num in numbers:
            pair_count += seen[target - num]
            seen[num] += 1
        is_valid = is_valid_array(numbers, length=(2, 30_000), values=(-1000, 1000))
        return is_valid and abs(target) <= 1000 and pair_count == 1 and numbers == sorted(numbers)
