from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.hand_of_straights import brute_force

from .support.arrays import is_valid_array, make_list_strategy, shuffle_copy


def distinct_pairs(n):
    """Distinct cards in random order, in straights of two."""
    return shuffle_copy(range(n // 2 * 2)), 2


def repeated_pair(n):
    """Many copies of one straight of two."""
    return shuffle_copy([1, 2] * (n // 2)), 2


def one_straight(n):
    """One straight of all the cards, in random order."""
    return shuffle_copy(range(n)), n


class TestHandOfStraights(Drill):
    inputs = arguments(make_list_strategy(0, 5), st.integers(1, 3))
    oracle = brute_force
    edges = {
        "straights of one": ([7, 0, 7], 1),
        "a card is left over": ([1, 2, 3], 2),
        "equal cards": ([1, 1], 2),
        "the right values, in the wrong counts": ([1, 1, 2, 3, 3, 3], 3),
        "a value is missing from the middle": ([1, 1, 2, 2, 4, 4], 3),
        "the first card starts no straight": ([2, 3, 1, 4], 2),
        "the extreme values": ([10**9, 0, 10**9 - 1, 1], 2),
    }
    time = Budget(on=[distinct_pairs, repeated_pair, one_straight], sizes=(64, 2048))

    def samples(self):
        rng = Random(0)
        for group_size in [2, 3, 4, 5] * 5:
            starts = rng.choices(range(12), k=4)
            hand = shuffle_copy(start + i for start in starts for i in range(group_size))
            yield hand, group_size
            yield [hand[0] + rng.choice([1, group_size]), *hand[1:]], group_size

    def allows(self, hand, group_size):
        return 1 <= group_size <= len(hand) and is_valid_array(hand, (1, 10_000), (0, 10**9))
