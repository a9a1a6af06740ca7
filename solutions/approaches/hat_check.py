from functools import cache
from itertools import permutations


def brute_force(n: int) -> int:
    """Brute force: enumerate all n! permutations, and count those with no fixed point."""
    orders = permutations(range(n))
    return sum(all(hat != guest for guest, hat in enumerate(order)) for order in orders)


def top_down_memoization(n: int) -> int:
    """Memoize the recurrence D(i) = (i - 1)·(D(i - 1) + D(i - 2))."""

    @cache
    def count_derangements(i: int) -> int:
        if i < 2:
            return 1 if i == 0 else 0
        return (i - 1) * (count_derangements(i - 1) + count_derangements(i - 2))

    return count_derangements(n)
