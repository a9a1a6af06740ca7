from hypothesis import strategies as st

from dojo.drill import Budget, Drill, Script
from dojo.drill.shapes import shuffled
from solutions.approaches.kth_largest_in_stream import SortOnAdd
from tests.drills.support.arrays import is_valid_array, make_list_strategy


def make_script(k, nums, values):
    return Script([("add", val) for val in values], new=[k, nums])


@st.composite
def draw_script(draw):
    nums = draw(make_list_strategy(-4, 4, min_size=0))
    return make_script(draw(st.integers(1, len(nums) + 1)), nums, draw(make_list_strategy(-4, 4)))


def make_rising_stream(n):
    """A stream with k = n, in which each new value displaces the kth largest."""
    steps = [("add", n + i * n // 100) for i in range(100)]
    return Script(steps, new=[n, [2 * num for num in shuffled(n)]], before=[("add", 0)])


class TestKthLargest(Drill):
    inputs = draw_script()
    oracle = SortOnAdd
    edges = {
        "no initial values": make_script(1, [], [-3, -2, -4, 0]),
        "k - 1 initial values": make_script(2, [0], [-1, 1, -2, 3]),
        "extreme values": make_script(2, [-10_000], [-10_000, 10_000, 10_000]),
    }
    time = Budget(on=[make_rising_stream], sizes=(128, 2048))

    def allows(self, script):
        (k, nums), values = script.new, [val for _, val in (*script.before, *script.steps)]
        in_range = (is_valid_array(each, (0, 10_000), (-10_000, 10_000)) for each in (nums, values))
        return 1 <= k <= len(nums) + 1 and all(in_range)
