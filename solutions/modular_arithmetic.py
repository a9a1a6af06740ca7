"""Modular arithmetic (模运算).

Implement modular exponentiation, the modular inverse and Euler's totient,
all exactly. The arguments of the first two may have up to 2,048 bits.
"""


def power_mod(base: int, exponent: int, modulus: int) -> int:
    """Return base ** exponent % modulus, for exponent >= 0 and modulus >= 1.

    Budget: O(log e) time for the exponent e, with intermediate values whose
    size does not depend on e.

    >>> power_mod(3, 6, 7), power_mod(-2, 3, 5)
    (1, 2)
    """
    if exponent < 0 or modulus < 1:
        raise ValueError("the exponent must be at least 0, and the modulus at least 1")
    result = 1 % modulus
    while exponent:  # binary exponentiation: result * base ** exponent % modulus is invariant
        if exponent % 2:
            result = result * base % modulus
        base = base * base % modulus
        exponent //= 2
    return result


def inverse_mod(a: int, modulus: int) -> int:
    """Return the x in range(modulus) for which a * x % modulus == 1.

    Raise ValueError if there is none. The modulus m is at least 2.

    Budget: O(log m) time.

    >>> inverse_mod(3, 10), inverse_mod(-3, 10)
    (7, 3)
    """
    if modulus < 2:
        raise ValueError("the modulus must be at least 2")
    # Extended Euclidean algorithm. Invariant: a * x ≡ r (mod modulus) for each pair (r, x).
    r, next_r = modulus, a % modulus
    x, next_x = 0, 1
    while next_r:
        quotient = r // next_r
        r, next_r = next_r, r - quotient * next_r
        x, next_x = next_x, x - quotient * next_x
    if r != 1:
        raise ValueError("a is not coprime to the modulus")
    return x % modulus


def totient(n: int) -> int:
    """Return Euler's φ(n): how many of 1, 2, ..., n are coprime to n.

    Either 1 <= n <= 10¹², or n is larger and has only small prime factors.

    Budget: O(√n) time.

    >>> totient(1), totient(12)
    (1, 4)
    """
    if n < 1:
        raise ValueError("n must be at least 1")
    count = n
    for prime in _find_prime_factors(n):
        count -= count // prime  # Euler's product formula: multiply by 1 - 1 / prime
    return count


def _find_prime_factors(n: int) -> set[int]:
    primes, divisor = set(), 2
    while divisor * divisor <= n:  # trial division; the bound decreases as factors are divided out
        if n % divisor:
            divisor += 1
        else:
            primes.add(divisor)
            n //= divisor
    return primes | {n} if n > 1 else primes
