from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.coin_change_ii import coin_change_ii

from .support.arrays import is_valid_array


def small_coins(n):
    """A few small coins."""
    return n, [2, 1, 5, 3]


def odd_amount(n):
    """Many even coins, and an odd amount."""
    return n | 1, list(range(2, n // 2 + 3, 2))


def many_combinations(n):
    """A large amount, with over a billion combinations."""
    return n, [1, 2, 3, 2 + n // 1000]


class TestCoinChangeII(Drill):
    inputs = arguments(
        st.integers(0, 12), st.lists(st.integers(1, 9), min_size=1, max_size=4, unique=True)
    )
    edges = {
        "no combination": (7, [4, 2]),
        "order does not matter": (3, [1, 2]),
        "a coin larger than the amount comes first": (4, [5000, 2, 1]),
        "the maximum amount and denomination": (5000, [5000]),
    }
    time = Budget(
        on=[odd_amount, small_coins],
        sizes=(16, 256),
        variables=lambda amount, coins: {"k": len(coins), "n": amount},
    )
    least_space = "n"
    large = {many_combinations: 3600}

    def samples(self):
        rng = Random(0)
        for _ in range(15):
            yield rng.randint(20, 40), rng.sample(range(3, 20), 5)

    def allows(self, amount, coins):
        return (
            0 <= amount <= 5000
            and is_valid_array(coins, length=(1, 300), values=(1, 5000))
            and len(set(coins)) == len(coins)
            and coin_change_ii(amount, coins) < 2**31
        )
