from math import gcd


def repeated_multiplication(base: int, exponent: int, modulus: int) -> int:
    """Multiply by the base `exponent` times, reducing each product."""
    result = 1 % modulus
    for _ in range(exponent):
        result = result * base % modulus
    return result


def brute_force_inverse(a: int, modulus: int) -> int:
    """Brute force: try each x in range(modulus)."""
    for x in range(modulus):
        if a * x % modulus == 1:
            return x
    raise ValueError("a has no inverse")


def brute_force_totient(n: int) -> int:
    """Brute force: count the i from 1 to n with gcd(i, n) = 1."""
    return sum(gcd(i, n) == 1 for i in range(1, n + 1))
