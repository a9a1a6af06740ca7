from collections import Counter

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, show
from solutions.approaches.find_duplicate import hash_set
from tests.drills.support.arrays import is_valid_array, shuffle_copy


@st.composite
def draw_nums(draw):
    duplicate, *others = draw(st.permutations(range(1, draw(st.integers(2, 9)))))
    extra_count = draw(st.integers(0, len(others)))
    return draw(st.permutations([duplicate] * (2 + extra_count) + others[extra_count:]))


def make_duplicate_at_end(n):
    """Ascending numbers, with the maximum repeated."""
    return [*range(1, n + 1), n]


def make_duplicate_in_middle(n):
    """Ascending numbers, with the middle one repeated at the end."""
    return [*range(1, n + 1), (n + 1) // 2]


class TestFindDuplicate(Drill):
    inputs = draw_nums()
    oracle = hash_set
    edges = {"two elements": [1, 1], "all equal": [3, 3, 3, 3], "three copies": [1, 4, 4, 2, 4]}
    time = Budget(on=[make_duplicate_at_end, make_duplicate_in_middle], sizes=(128, 2048))
    space = Budget(on=[make_duplicate_at_end])
    best_time = "n"

    def samples(self):
        return [shuffle_copy(make_duplicate_in_middle(n)) for n in (15, 16, 33, 600)]

    def outcome(self, run):
        nums = run.after[0]
        assert nums == run.calls[0].args[0], f"it modifies `nums`, to {show(nums)}"
        return run.result

    def allows(self, nums):
        in_range = is_valid_array(nums, length=(2, 100_001), values=(1, len(nums) - 1))
        return in_range and sum(count > 1 for count in Counter(nums).values()) == 1
