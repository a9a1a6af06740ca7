"""Arrays in which one value appears once, and every other value twice."""

from collections import Counter

from hypothesis import strategies as st


def add_pairs(single, paired):
    return [single, *[*paired] * 2]


def has_one_single(nums):
    return [count for count in Counter(nums).values() if count != 2] == [1]


@st.composite
def draw_pairs_and_single(draw, minimum, maximum):
    values = st.lists(st.integers(minimum, maximum), min_size=1, max_size=5, unique=True)
    single, *paired = draw(values)
    return draw(st.permutations(add_pairs(single, paired)))
