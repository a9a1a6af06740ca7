from dojo.drill import Budget, Drill, arguments
from solutions.approaches.single_number import hash_map
from tests.drills.support.arrays import is_valid_array, shuffle_copy
from tests.drills.support.pairs import add_pairs, draw_pairs_and_single, has_one_single


def make_single_last(n):
    """Shuffled pairs, then the single value, which is the maximum."""
    return [*shuffle_copy([*range(n // 2)] * 2), n]


class TestSingleNumber(Drill):
    inputs = arguments(draw_pairs_and_single(-9, 9))
    oracle = hash_map
    edges = {
        "one element": [1],
        "zero": [4, 0, 4],
        "a negative value": [2, 2, -1],
        "extreme values": [30_000, -30_000, 30_000],
    }
    time = Budget(on=[make_single_last], strict=True)
    space = Budget(on=[make_single_last])

    def samples(self):
        return [shuffle_copy(add_pairs(-n, range(n))) for n in range(5, 15)]

    def allows(self, nums):
        in_range = is_valid_array(nums, length=(1, 30_000), values=(-30_000, 30_000))
        return in_range and has_one_single(nums)
