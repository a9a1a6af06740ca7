"""The Miller-Rabin primality test (米勒-拉宾素性测试).

For odd n, write n - 1 = d·2ˢ with d odd. For a base a, consider the sequence
a^d, a^2d, a^4d, ..., a^((n - 1)/2) modulo n, which has s terms. If n is prime
and does not divide a, the sequence starts with 1 or contains n - 1. A base for
which it does neither is a witness that n is composite. Every odd composite
below 2⁶⁴ has a witness among the twelve primes from 2 to 37.

Budget: O(log n) time, so a few dozen bases at most, with intermediate values
of O(log n) bits. `pow` is allowed.
"""


def is_witness(base: int, n: int) -> bool:
    """Return whether the integer `base` is a witness for the odd n >= 3.

    A multiple of n proves nothing, so it is never a witness.

    >>> is_witness(2, 561), is_witness(2, 2047), is_witness(3, 2047)
    (True, False, True)
    """
    raise NotImplementedError


def is_prime(n: int) -> bool:
    """Return whether n is prime, deterministically, for any integer n < 2⁶⁴.

    >>> [n for n in (-7, 1, 2, 97, 561, 2047) if is_prime(n)]
    [2, 97]
    """
    raise NotImplementedError
