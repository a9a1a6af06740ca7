"""Inputs for the katas that split an array into contiguous parts, minimizing the largest sum."""

from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget
from tests.drills.support.arrays import make_list_strategy, make_random_lists


@st.composite
def draw_partition_case(draw, minimum):
    nums = draw(make_list_strategy(minimum, 9))
    return nums, draw(st.integers(1, len(nums)))


def make_partition_samples():
    lists = make_random_lists(range(1, 30), count=12)
    return [(nums[:14], 2 + i % 5) for i, nums in enumerate(lists)]


def large_values(value):
    """Three equal large values, in two parts."""
    return [value] * 3, 2


def many_values(n):
    """Many random values, in four parts."""
    return Random(0).choices(range(1, 100), k=n), 4


PARTITION_BUDGET = Budget(
    on=[large_values, many_values],
    sizes=(16, 400),
    variables=lambda nums, _: {"n": len(nums), "S": sum(nums)},
)
