"""The hat-check problem (帽子问题).

Each of n >= 0 guests checks a hat, and the hats are returned in a uniformly
random permutation. A match is a fixed point: a guest who gets their own hat.
"""

import math
import random
from fractions import Fraction


def derangements(n: int) -> int:
    """Return the exact number of permutations with no match, for n <= 5,000.

    Budget: O(n) time, counting a multiplication as one step.

    >>> [derangements(n) for n in range(6)]
    [1, 0, 1, 2, 9, 44]
    """
    _validate_size(n)
    # dp[i] counts the derangements of i hats. The last guest takes one of the i - 1 other hats.
    # Its owner either takes the last guest's hat (dp[i - 2]), or does not (dp[i - 1]).
    dp = [1, 0]
    for i in range(2, n + 1):
        dp.append((i - 1) * (dp[i - 2] + dp[i - 1]))
    return dp[n]


def match_distribution(n: int) -> list[Fraction]:
    """Return the exact probabilities of 0, 1, ..., n matches, for n <= 200.

    >>> match_distribution(3)
    [Fraction(1, 3), Fraction(1, 2), Fraction(0, 1), Fraction(1, 6)]
    """
    _validate_size(n)
    permutation_count = math.factorial(n)
    # Choose the i fixed points, then derange the others.
    return [
        Fraction(math.comb(n, i) * derangements(n - i), permutation_count) for i in range(n + 1)
    ]


def expected_matches(n: int) -> Fraction:
    """Return the exact expected number of matches, for n <= 200.

    >>> expected_matches(0)
    Fraction(0, 1)
    """
    _validate_size(n)
    # Linearity of expectation: each of the n guests matches with probability 1/n.
    return Fraction(1 if n else 0)


def simulate(n: int, trials: int, rng: random.Random) -> float:
    """Return the mean number of matches over `trials` >= 1 uniform shuffles.

    All randomness comes from `rng`.

    >>> simulate(1, 10, random.Random(0))
    1.0
    """
    _validate_size(n)
    if trials < 1:
        raise ValueError("there must be at least one trial")
    hats = list(range(n))
    matches = 0
    for _ in range(trials):
        rng.shuffle(hats)
        matches += sum(hat == guest for guest, hat in enumerate(hats))
    return matches / trials


def _validate_size(n: int) -> None:
    if n < 0:
        raise ValueError("the number of guests is negative")
