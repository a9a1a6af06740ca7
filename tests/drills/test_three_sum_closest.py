from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.three_sum_closest import brute_force
from tests.drills.support.arrays import (
    is_valid_array,
    make_list_strategy,
    make_random_lists,
    shuffle_copy,
)


def make_no_exact_sum(n):
    """Multiples of 3 centered on zero, so that no sum equals the target."""
    return shuffle_copy(3 * i for i in range(-n // 2, n // 2)), 1


def make_distant_target(n):
    """The target exceeds every sum."""
    return shuffle_copy(range(n)), 10_000


def has_triplet_sum(nums, total):
    """Bit s of `triples` is set if three elements, each increased by 1,000, sum to s."""
    singles = pairs = triples = 0
    for num in nums:
        triples |= pairs << num + 1000
        pairs |= singles << num + 1000
        singles |= 1 << num + 1000
    return total >= -3000 and bool(triples >> total + 3000 & 1)


class TestThreeSumClosest(Drill):
    inputs = arguments(make_list_strategy(-20, 20, min_size=3), st.integers(-30, 30))
    oracle = brute_force
    edges = {
        "three elements": ([0, 0, 0], 1),
        "an exact sum": ([1, 2, 4, 8], 11),
        "an element cannot be used twice": ([1, 5, 20, 40], 7),
        "the largest distance above": ([1000, 1000, 1000], -10_000),
        "the largest distance below": ([-1000, -1000, -1000], 10_000),
    }
    time = Budget(on=[make_no_exact_sum, make_distant_target], sizes=(16, 128))

    def samples(self):
        return [(nums[1:13], nums[0]) for nums in make_random_lists(range(-1000, 1001))]

    def allows(self, nums, target):
        if not is_valid_array(nums, length=(3, 500), values=(-1000, 1000)) or abs(target) > 10_000:
            return False
        closest = self.reference(nums, target)
        return closest == target or not has_triplet_sum(nums, 2 * target - closest)
