from collections import Counter

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments, in_any_order
from solutions.approaches.combination_sum_ii import brute_force


def all_ones(target):
    """Twice as many ones as the target needs."""
    return [1] * (2 * target), target


def distinct_candidates(target):
    """Every candidate from the target down to 1."""
    return list(range(target, 0, -1)), target


def get_variables(candidates, target):
    ways = [1] + [0] * target  # the distinct combinations of each sum
    for value, count in Counter(candidates).items():
        ways = [sum(ways[total::-value][: count + 1]) for total in range(target + 1)]
    return {"n": len(candidates), "c": sum(ways)}


class TestCombinationSumII(Drill):
    inputs = arguments(st.lists(st.integers(1, 5), min_size=1, max_size=7), st.integers(1, 10))
    oracle = brute_force
    canonical = in_any_order
    edges = {
        "no answer": ([50], 30),
        "the target itself, twice": ([30, 30], 30),
        "an element cannot be reused": ([2], 4),
        "every element is needed": ([1, 1, 1], 3),
        "a large candidate first": ([7, 1, 2, 1], 3),
    }
    time = [
        Budget(on=[all_ones], sizes=(4, 30), variables=get_variables),
        Budget(on=[distinct_candidates], sizes=(4, 26), variables=get_variables),
    ]

    def allows(self, candidates, target):
        in_range = 1 <= target <= 30 and all(1 <= x <= 50 for x in candidates)
        return 1 <= len(candidates) <= 100 and in_range
