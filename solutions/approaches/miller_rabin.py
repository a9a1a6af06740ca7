from math import isqrt


def direct_exponentiation(base: int, n: int) -> bool:
    """Follow the definition, and compute each term with its own modular exponentiation."""
    exponents = [(n - 1) // 2**i for i in range(1, n.bit_length()) if (n - 1) % 2**i == 0]
    sequence = [pow(base, exponent, n) for exponent in reversed(exponents)]
    return base % n != 0 and sequence[0] != 1 and n - 1 not in sequence


def trial_division(n: int) -> bool:
    """Trial division: test every divisor up to √n."""
    return n >= 2 and all(n % divisor for divisor in range(2, isqrt(n) + 1))
