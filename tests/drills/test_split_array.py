from dojo.drill import Drill
from tests.drills.support.arrays import is_valid_array
from tests.drills.support.partitions import (
    PARTITION_BUDGET,
    draw_partition_case,
    make_partition_samples,
)


def make_maximum_sum(n):
    """Elements of the maximum value, in one subarray."""
    return [10**6] * n, 1


class TestSplitArray(Drill):
    inputs = draw_partition_case(minimum=0)
    edges = {
        "all zeros": ([0, 0, 0], 2),
        "one subarray": ([3, 1, 2], 1),
        "one element per subarray": ([1, 9, 1], 3),
        "fewer subarrays give the same sum": ([2, 2, 2, 2], 3),
    }
    time = PARTITION_BUDGET
    large = {make_maximum_sum: 1000}

    def samples(self):
        return make_partition_samples()

    def allows(self, nums, k):
        in_range = is_valid_array(nums, length=(1, 1000), values=(0, 10**6))
        return in_range and 1 <= k <= min(50, len(nums))
