"""Rotated sorted arrays of distinct integers."""

from hypothesis import strategies as st


def rotate_left(numbers, offset):
    return [*numbers[offset:], *numbers[:offset]]


def is_rotation(nums):
    return rotate_left(nums, nums.index(min(nums))) == sorted(set(nums))


@st.composite
def draw_rotated_array(draw):
    nums = sorted(draw(st.sets(st.integers(-6, 6), min_size=1, max_size=8)))
    return rotate_left(nums, draw(st.integers(0, len(nums) - 1)))
