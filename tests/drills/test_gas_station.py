from itertools import accumulate
from operator import sub

from dojo.drill import Budget, Drill
from solutions.approaches.gas_station import brute_force

from .support.arrays import is_valid_array, make_list_strategy, make_random_lists

gain_lists = make_list_strategy(-4, 4)


def build_stations(gains):
    """Return `gas` and `cost` such that gas[i] - cost[i] == gains[i]."""
    cost = [max(-gain, 0) + i % 3 for i, gain in enumerate(gains)]
    return [gain + used for gain, used in zip(gains, cost)], cost


def build_balanced_stations(gains):
    return build_stations([*gains, -sum(gains)])


def count_valid_starts(gas, cost):
    prefix = [0, *accumulate(map(sub, gas, cost))]
    suffix_minima = [*accumulate(reversed(prefix), min)][::-1]
    rows = zip(prefix[:-1], accumulate(prefix, min), suffix_minima)
    return sum(total <= min(after, prefix[-1] + before) for total, before, after in rows)


def no_valid_start(n):
    """A circuit that lacks one unit of gas, at the last station."""
    return build_stations([0] * (n - 1) + [-1])


def late_start(n):
    """Many stations with a surplus, none of which gets past a deficit near the end."""
    return build_stations([1, -1] * (n // 2 - 1) + [-1, 1])


def middle_start(n):
    """A valid start in the middle, with long partial circuits from both sides of it."""
    surplus = [1] * (n // 4)
    return build_stations([*surplus, *[-1] * (n // 2 + 1), 1, *surplus])


class TestGasStation(Drill):
    inputs = gain_lists.map(build_balanced_stations) | gain_lists.map(build_stations)
    oracle = brute_force
    edges = {
        "one station, with exactly enough": ([2], [2]),
        "one station, with too little": ([1], [2]),
        "no gas and no cost": ([0], [0]),
        "the tank is empty on return to station 0": ([3, 0, 1], [1, 1, 2]),
        "the largest surplus is not the start": ([5, 0, 3, 3], [0, 11, 0, 0]),
        "the maximum values": ([0, 10_000], [10_000, 0]),
    }
    time = Budget(on=[no_valid_start, late_start, middle_start], sizes=(64, 2048))
    least_space = "1"

    def samples(self):
        cases = map(build_balanced_stations, make_random_lists(range(-30, 31)))
        return (case for case in cases if self.allows(*case))

    def allows(self, gas, cost):
        return (
            len(gas) == len(cost)
            and all(is_valid_array(nums, (1, 100_000), (0, 10_000)) for nums in (gas, cost))
            and count_valid_starts(gas, cost) <= 1
        )
