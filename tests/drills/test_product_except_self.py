from itertools import accumulate
from operator import mul
from random import Random

from dojo.drill import Budget, Drill, Fault, arguments, stage
from solutions.approaches.product_except_self import brute_force
from tests.drills.support.arrays import (
    INT32,
    is_in_range,
    is_valid_array,
    make_list_strategy,
    make_random_lists,
)
from tests.drills.support.traced import trace_operations


def make_random_signs(n):
    """Only 1 and -1."""
    return Random(n).choices([1, -1], k=n)


def make_trailing_zero(n):
    """Ones, then a zero."""
    return [1] * (n - 1) + [0]


class TestProductExceptSelf(Drill):
    inputs = arguments(make_list_strategy(-4, 4, min_size=2))
    oracle = brute_force
    edges = {
        "two elements": [3, 7],
        "one zero": [2, 0, 5],
        "two zeros": [0, 4, 0],
        "equal numbers": [2, 2, 3],
        "the minimum and maximum values": [30, -30, 30, -30, 30, -30],
    }
    time = Budget(on=[make_random_signs, make_trailing_zero])
    least_space = "1"

    def samples(self):
        return make_random_lists([1, 1, -1, -1, 2], count=10)

    def allows(self, nums):
        if not is_valid_array(nums, length=(2, 100_000), values=(-30, 30)):
            return False
        products = accumulate(nums, mul), accumulate(nums[::-1], mul)
        products_fit = all(is_in_range(x, INT32) for running in products for x in running)
        return products_fit and all(is_in_range(x, INT32) for x in self.reference(nums))

    @stage.method
    def test_does_not_divide(self, kata):
        with kata.unmetered() as code:
            operations = trace_operations(
                lambda *nums: list(code.product_except_self([*nums])), 2, 5, 7, 3
            )
        for name, _, right, line in operations:
            if name in ("truediv", "floordiv", "divmod") or (name == "pow" and right < 0):
                why = "This kata requires a solution without division."
                raise Fault("shortcut", "it divides", why, line=line)
