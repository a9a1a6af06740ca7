"""The Miller-Rabin primality test (米勒-拉宾素性测试).

For odd n, write n - 1 = d·2ˢ with d odd. For a base a, consider the sequence
a^d, a^2d, a^4d, ..., a^((n - 1)/2) modulo n, which has s terms. If n is prime
and does not divide a, the sequence starts with 1 or contains n - 1. A base for
which it does neither is a witness that n is composite. Every odd composite
below 2⁶⁴ has a witness among the twelve primes from 2 to 37.

Budget: O(log n) time, so a few dozen bases at most, with intermediate values
of O(log n) bits. `pow` is allowed.
"""

_BASES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37)


def is_witness(base: int, n: int) -> bool:
    """Return whether the integer `base` is a witness for the odd n >= 3.

    A multiple of n proves nothing, so it is never a witness.

    >>> is_witness(2, 561), is_witness(2, 2047), is_witness(3, 2047)
    (True, False, True)
    """
    if n < 3 or n % 2 == 0:
        raise ValueError("n must be odd and at least 3")
    d, s = n - 1, 0
    while d % 2 == 0:
        d, s = d // 2, s + 1
    x = pow(base, d, n)
    if x == 1 or base % n == 0:
        return False
    for _ in range(s):
        if x == n - 1:
            return False
        x = x * x % n
    # Either Fermat's test fails, or 1 has a square root other than ±1. So n is composite.
    return True


def is_prime(n: int) -> bool:
    """Return whether n is prime, deterministically, for any integer n < 2⁶⁴.

    >>> [n for n in (-7, 1, 2, 97, 561, 2047) if is_prime(n)]
    [2, 97]
    """
    if n < 3 or n % 2 == 0:
        return n == 2
    return not any(is_witness(base, n) for base in _BASES)
