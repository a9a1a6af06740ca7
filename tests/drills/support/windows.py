"""Cases of a list and a window length k, for the katas on fixed-size windows."""

from hypothesis import strategies as st

from dojo.drill.shapes import all_equal, described, falling, rising, shuffled
from tests.drills.support.arrays import is_valid_array, make_list_strategy


@st.composite
def draw_window_case(draw):
    nums = draw(make_list_strategy(-5, 5))
    return nums, draw(st.integers(1, len(nums)))


def is_valid_window_case(nums, k):
    return is_valid_array(nums, (1, 100_000), (-10_000, 10_000)) and 1 <= k <= len(nums)


def add_window_length(shape):
    """Return `shape` with k = n / 2, which maximizes the total length of the windows."""
    description = f"{shape.__doc__.removesuffix('.')}, with k half the length."
    return described(description, lambda n: (shape(n), n // 2))


WINDOW_SHAPES = [add_window_length(shape) for shape in (falling, rising, all_equal, shuffled)]
