from dojo.drill import Budget, arguments
from solutions.approaches.remove_duplicates import hash_set
from tests.drills.support.arrays import is_valid_array, make_list_strategy, make_random_lists
from tests.drills.support.compaction import Compaction


def make_long_runs(n):
    """Eight values, each repeated many times."""
    return [8 * i // n for i in range(n)]


def make_distinct_values(n):
    """Ascending values, of which only the first is repeated."""
    return [-100, *range(-100, n - 101)]


class TestRemoveDuplicates(Compaction):
    inputs = arguments(make_list_strategy(-3, 3).map(sorted))
    oracle = hash_set
    edges = {
        "a single element": [0],
        "all equal": [-1, -1, -1],
        "no duplicates": [1, 2, 3],
        "the minimum and maximum values": [-100, -100, 100, 100],
    }
    time = [
        Budget(on=[make_long_runs]),
        Budget(on=[make_distinct_values], sizes=(12, 200)),
    ]
    # With few removals, filling or deleting the tail with a slice stays within the budget.
    space = Budget(on=[make_distinct_values], sizes=(12, 200))

    def samples(self):
        return map(sorted, make_random_lists(range(-100, 101, 20), count=10))

    def allows(self, nums):
        return is_valid_array(nums, length=(1, 30_000), values=(-100, 100)) and nums == sorted(nums)
