import random
from math import isqrt


def trial_division(n: int, rng: random.Random, rounds: int = 40) -> bool:
    """Trial division up to √n: deterministic, but far too slow for key-sized numbers."""
    return n >= 2 and all(n % divisor for divisor in range(2, isqrt(n) + 1))
