from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments


def small_coins(n):
    """A few small coins."""
    return [2, 1, 5], n


def odd_amount(n):
    """Even coins, and an odd amount."""
    return [2, 4, 6, 8, 10], n | 1


def only_ones(n):
    """A single denomination, 1."""
    return [1], n


def coin_equals_amount(amount):
    """A single denomination, equal to the amount."""
    return [amount], amount


class TestCoinChange(Drill):
    inputs = arguments(
        st.lists(st.integers(1, 9), min_size=1, max_size=3, unique=True), st.integers(0, 12)
    )
    edges = {
        "an amount of 0": ([3], 0),
        "the greedy choice is not optimal": ([1, 3, 4], 6),
        "the greedy choice finds no solution": ([5, 3], 9),
        "the maximum denomination": ([2**31 - 1], 2),
        "twelve coins": (list(range(16, 4, -1)), 17),
    }
    time = Budget(
        on=[small_coins, odd_amount],
        sizes=(16, 512),
        variables=lambda coins, amount: {"k": len(coins), "n": amount},
    )
    large = {only_ones: 10_000, coin_equals_amount: 10_000}

    def samples(self):
        rng = Random(0)
        for _ in range(15):
            yield rng.sample(range(6, 30), 4), rng.randint(30, 60)

    def allows(self, coins, amount):
        return (
            1 <= len(set(coins)) == len(coins) <= 12
            and all(1 <= coin < 2**31 for coin in coins)
            and 0 <= amount <= 10_000
        )
