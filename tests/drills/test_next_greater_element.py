from hypothesis import strategies as st

from dojo.drill import Budget, Drill
from dojo.drill.shapes import falling, shuffled
from solutions.approaches.next_greater_element import brute_force
from tests.drills.support.arrays import is_valid_array, shuffle_copy


@st.composite
def draw_case(draw):
    nums2 = draw(st.lists(st.integers(0, 9), min_size=1, max_size=8, unique=True))
    return draw(st.lists(st.sampled_from(nums2), min_size=1, unique=True)), nums2


def make_maximum_at_end(n):
    """Descending values and then the maximum, with every value in nums1."""
    nums2 = [*falling(n - 1), n]
    return shuffle_copy(nums2), nums2


def make_descending_values(n):
    """Descending values, all of them in nums1."""
    return shuffled(n), list(reversed(range(n)))


def make_shuffled_values(n):
    """Shuffled values, half of them in nums1."""
    return list(range(0, n, 2)), shuffled(n)


class TestNextGreaterElement(Drill):
    inputs = draw_case()
    oracle = brute_force
    edges = {
        "one value": ([0], [0]),
        "a greater value only on the left": ([1], [2, 1]),
        "the first greater value is not the smallest": ([1], [1, 0, 9, 2]),
        "the minimum and maximum values": ([10_000, 0], [0, 10_000]),
    }
    time = Budget(
        on=[make_maximum_at_end, make_descending_values, make_shuffled_values], sizes=(60, 960)
    )

    def allows(self, nums1, nums2):
        are_distinct = len(set(nums1)) == len(nums1) and len(set(nums2)) == len(nums2)
        is_subset = len(nums1) >= 1 and set(nums1) <= set(nums2)
        return are_distinct and is_subset and is_valid_array(nums2, (1, 1000), (0, 10_000))
