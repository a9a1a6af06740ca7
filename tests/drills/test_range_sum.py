from hypothesis import strategies as st

from dojo.drill import Budget, Drill, Script
from solutions.approaches.range_sum import BruteForceNumArray
from tests.drills.support.arrays import is_valid_array, make_list_strategy


def build_script(nums, ranges):
    return Script([("sum_range", *sorted(bounds)) for bounds in ranges], new=[nums])


@st.composite
def draw_script(draw):
    nums = draw(make_list_strategy(-9, 9))
    indices = st.integers(0, len(nums) - 1)
    return build_script(nums, draw(st.lists(st.tuples(indices, indices), min_size=1, max_size=6)))


def make_long_queries(n):
    """Distinct queries that each cover about half of the array."""
    first, *others = [("sum_range", n // 4 + i, 3 * n // 4 - i) for i in range(16)]
    return Script(others, new=[list(range(n))], before=[first])  # preprocessing may be lazy


def make_single_query(n):
    """The constructor, and one query."""
    return build_script(list(range(n)), [(0, n - 1)])


class TestNumArray(Drill):
    inputs = draw_script()
    oracle = BruteForceNumArray
    edges = {
        "a single element": build_script([5], [(0, 0)]),
        "each end": build_script([1, 2, 4], [(0, 0), (2, 2), (0, 2), (0, 2)]),
        "the extreme values": build_script([10**5, 10**5, -(10**5)], [(0, 1), (1, 2)]),
    }
    time = [Budget("1", on=[make_long_queries]), Budget("n", on=[make_single_query])]

    def allows(self, script):
        [nums] = script.new
        return (
            is_valid_array(nums, length=(1, 10_000), values=(-(10**5), 10**5))
            and len(script.steps) <= 10_000
            and all(0 <= left <= right < len(nums) for _, left, right in script.steps)
        )
