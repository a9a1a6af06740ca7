from dojo.drill import Drill
from tests.drills.support.arrays import is_valid_array
from tests.drills.support.partitions import (
    PARTITION_BUDGET,
    draw_partition_case,
    make_partition_samples,
)


def make_maximum_load(n):
    """Packages of the maximum weight, and one day."""
    return [500] * n, 1


class TestShipPackages(Drill):
    inputs = draw_partition_case(minimum=1)
    edges = {
        "one package": ([500], 1),
        "one day": ([3, 1, 2], 1),
        "one package a day": ([1, 9, 1], 3),
        "a spare day": ([2, 2, 2, 2], 3),
    }
    time = PARTITION_BUDGET
    large = {make_maximum_load: 10_000}

    def samples(self):
        return make_partition_samples()

    def allows(self, weights, days):
        in_range = is_valid_array(weights, length=(1, 50_000), values=(1, 500))
        return in_range and 1 <= days <= len(weights)
