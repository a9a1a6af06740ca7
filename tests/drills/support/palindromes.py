"""Strings for the katas about palindromes."""

from random import Random


def near_palindrome(n):
    """A string that is a palindrome except for its two middle characters."""
    half = ("abc" * n)[: n // 2 - 1]
    return half + "xy" + half[::-1]


def make_random_strings():
    rng = Random(0)
    return ["".join(rng.choices("aab", k=length)) for length in range(10, 25)]
