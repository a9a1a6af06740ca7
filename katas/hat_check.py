"""The hat-check problem (帽子问题).

Each of n >= 0 guests checks a hat, and the hats are returned in a uniformly
random permutation. A match is a fixed point: a guest who gets their own hat.
"""

import random
from fractions import Fraction


def derangements(n: int) -> int:
    """Return the exact number of permutations with no match, for n <= 5,000.

    Budget: O(n) time, counting a multiplication as one step.

    >>> [derangements(n) for n in range(6)]
    [1, 0, 1, 2, 9, 44]
    """
    raise NotImplementedError


def match_distribution(n: int) -> list[Fraction]:
    """Return the exact probabilities of 0, 1, ..., n matches, for n <= 200.

    >>> match_distribution(3)
    [Fraction(1, 3), Fraction(1, 2), Fraction(0, 1), Fraction(1, 6)]
    """
    raise NotImplementedError


def expected_matches(n: int) -> Fraction:
    """Return the exact expected number of matches, for n <= 200.

    >>> expected_matches(0)
    Fraction(0, 1)
    """
    raise NotImplementedError


def simulate(n: int, trials: int, rng: random.Random) -> float:
    """Return the mean number of matches over `trials` >= 1 uniform shuffles.

    All randomness comes from `rng`.

    >>> simulate(1, 10, random.Random(0))
    1.0
    """
    raise NotImplementedError
