"""Modular arithmetic (模运算).

Implement modular exponentiation, the modular inverse and Euler's totient,
all exactly. The arguments of the first two may have up to 2,048 bits.

Off limits: `pow(base, exp, mod)`.
"""


def power_mod(base: int, exponent: int, modulus: int) -> int:
    """Return base ** exponent % modulus, for exponent >= 0 and modulus >= 1.

    Budget: O(log e) time for the exponent e, with intermediate values whose
    size does not depend on e.

    >>> power_mod(3, 6, 7), power_mod(-2, 3, 5)
    (1, 2)
    """
    raise NotImplementedError


def inverse_mod(a: int, modulus: int) -> int:
    """Return the x in range(modulus) for which a * x % modulus == 1.

    Raise ValueError if there is none. The modulus m is at least 2.

    Budget: O(log m) time.

    >>> inverse_mod(3, 10), inverse_mod(-3, 10)
    (7, 3)
    """
    raise NotImplementedError


def totient(n: int) -> int:
    """Return Euler's φ(n): how many of 1, 2, ..., n are coprime to n.

    Either 1 <= n <= 10¹², or n is larger and has only small prime factors.

    Budget: O(√n) time.

    >>> totient(1), totient(12)
    (1, 4)
    """
    raise NotImplementedError
