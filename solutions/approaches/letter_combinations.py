from itertools import product
from string import ascii_lowercase


def brute_force(digits: str) -> list[str]:
    """Generate all 26^n strings, and keep those that map to the digits."""
    keys = str.maketrans(ascii_lowercase, "22233344455566677778889999")
    strings = map("".join, product(ascii_lowercase, repeat=len(digits)))
    return [string for string in strings if string.translate(keys) == digits]
