from hypothesis import strategies as st

from dojo.drill import Budget, CostCategory, Drill, arguments, stage
from solutions.approaches.subarray_product import brute_force
from tests.drills.support.arrays import is_valid_array, make_list_strategy


def make_sparse_factors(n):
    """Ones with eight evenly spaced 2s, and k = 16."""
    return [1 if i % (n // 8) else 2 for i in range(n)], 16


def make_only_ones(n):
    """Only ones, so that every subarray counts."""
    return [1] * n, 2


class TestSubarrayProduct(Drill):
    inputs = arguments(make_list_strategy(1, 6), st.integers(0, 40))
    oracle = brute_force
    edges = {
        "k is 0": ([1, 2], 0),
        "k is 1": ([1, 1], 1),
        "an element exceeds k": ([2, 9, 2], 5),
        "a product equals k": ([7, 2, 5, 3], 10),
        "a product equals the maximum k": ([1000, 1000, 999], 10**6),
        "a product is 1 less than k": ([999, 1000], 999_001),
        "a total product too large for a float": ([1000] * 120, 10**6),
    }
    time = Budget(on=[make_sparse_factors, make_only_ones])
    least_space = "1"

    def allows(self, nums, k):
        return is_valid_array(nums, length=(1, 30_000), values=(1, 1000)) and 0 <= k <= 10**6

    @stage.method
    def test_products_stay_bounded(self, kata):
        kata.subarray_product([1000] * 60, 10**6)
        if kata.last_run.step_profile.has_cost(CostCategory.LONG_INTEGER):
            message = "A product grows to O(n) digits, so each multiplication takes O(n) time."
            kata.remark("time", f"{message} Keep only the product of the window.")
