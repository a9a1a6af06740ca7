from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments, in_any_order
from solutions.approaches.combination_sum import brute_force

candidates = st.lists(st.integers(2, 9), min_size=1, max_size=5, unique=True)


def few_candidates(target):
    """Three small candidates."""
    return [5, 2, 3], target


def all_candidates(target):
    """Every candidate from 2 to the target."""
    return list(range(2, target + 1)), target


def count_combinations_by_sum(candidates, target):
    ways = [1] + [0] * target
    for candidate in candidates:
        for total in range(candidate, target + 1):
            ways[total] += ways[total - candidate]
    return ways


def get_variables(candidates, target):
    return {
        "n": len(candidates),
        "target": target,
        "c": sum(count_combinations_by_sum(candidates, target)),
    }


class TestCombinationSum(Drill):
    inputs = arguments(candidates, st.integers(1, 14))
    oracle = brute_force
    canonical = in_any_order
    edges = {
        "no answer": ([2], 1),
        "the target itself": ([40], 40),
        "one candidate many times": ([2], 40),
        "a large candidate first": ([7, 2, 3], 6),
        "thirty candidates": (list(range(40, 10, -1)), 40),
    }
    time = [
        Budget(on=[few_candidates], sizes=(12, 40), variables=get_variables),
        Budget(on=[all_candidates], sizes=(8, 20), variables=get_variables),
    ]

    def allows(self, candidates, target):
        are_distinct = 1 <= len(set(candidates)) == len(candidates) <= 30
        in_range = 1 <= target <= 40 and all(2 <= x <= 40 for x in candidates)
        return are_distinct and in_range and count_combinations_by_sum(candidates, target)[-1] < 150
