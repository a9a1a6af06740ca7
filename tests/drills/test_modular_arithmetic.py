from math import factorial
from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments, stage

from .support.arithmetic import expect_reduced_operands, find_next_prime


def all_ones_exponent(n):
    """An exponent of n - 1."""
    return 3**19, n - 1, 2**31 - 1


def large_operands(n):
    """Three random numbers of n bits."""
    rng = Random(n)
    return tuple(rng.getrandbits(n) | 1 << (n - 1) for _ in range(3))


class TestPowerMod(Drill):
    inputs = arguments(st.integers(-50, 50), st.integers(0, 200), st.integers(1, 100))
    oracle = pow
    edges = {
        "exponent 0, modulo 1": (5, 0, 1),
        "exponent 1, modulo 1": (5, 1, 1),
        "zero to the zero": (0, 0, 7),
        "the modulus to the zero": (7, 0, 7),
        "a power of zero": (0, 3, 7),
        "a base above the modulus": (9, 1, 7),
        "a negative base": (-1, 1, 7),
        "Fermat's little theorem": (3, 5, 5),
        "beyond float precision": large_operands(64),
    }
    malformed = {"a negative exponent": (2, -1, 5), "a modulus of 0": (2, 3, 0)}
    time = Budget(
        on=[all_ones_exponent], sizes=(2**6, 2**14), slack=4, variables=lambda _, e, m: {"e": e}
    )
    large = {large_operands: 2048}

    def allows(self, base, exponent, modulus):
        max_bits = max(x.bit_length() for x in (base, exponent, modulus))
        return exponent >= 0 and modulus >= 1 and max_bits <= 2048

    @stage.budget
    def test_reduces_after_each_multiplication(self, kata):
        for bits in 12, 512:  # a square that is never reduced would never finish on the second
            expect_reduced_operands(
                kata, 2**31 - 1, lambda code, m, bits=bits: code.power_mod(3**19, 2**bits - 1, m)
            )


def minus_one(n):
    """A prime modulus near n, with a just below it."""
    return find_next_prime(n) - 1, find_next_prime(n)


def golden_ratio_pair(n):
    """A prime modulus near n, with a at 62% of it."""
    return find_next_prime(n) * 618_034 // 10**6, find_next_prime(n)


def fibonacci_pair(n):
    """Two Fibonacci numbers of n bits, on which Euclid takes the most steps."""
    a, modulus = 1, 2
    while modulus.bit_length() < n:
        a, modulus = modulus, a + modulus
    return a, modulus


def small_value_large_modulus(n):
    """The number 3, and a modulus of n bits."""
    return 3, 2**n - 3


def large_common_factor(n):
    """A negative number and a modulus, of n bits each, that share the factor 7."""
    a, modulus = fibonacci_pair(n - 3)
    return -7 * a, 7 * modulus


class TestInverseMod(Drill):
    inputs = arguments(st.integers(-200, 200), st.integers(2, 100))
    raises = ValueError
    edges = {
        "the smallest modulus": (1, 2),
        "minus one": (-1, 2),
        "zero": (0, 2),
        "the modulus itself": (5, 5),
        "a shared factor": (-4, 6),
        "above the modulus": (11, 10),
        "below minus the modulus": (-13, 10),
        "a composite modulus": (2, 9),
        "beyond float precision": fibonacci_pair(64),
    }
    malformed = {"a modulus of 1": (1, 1)}
    time = Budget(
        on=[minus_one, golden_ratio_pair],
        sizes=(100, 10**8),
        slack=8,
        variables=lambda _, m: {"m": m},
    )
    large = {fibonacci_pair: 2048, small_value_large_modulus: 2048, large_common_factor: 2048}

    def oracle(a, modulus):
        return pow(a, -1, modulus)

    def allows(self, a, modulus):
        return modulus >= 2 and max(a.bit_length(), modulus.bit_length()) <= 2048


def prime_input(n):
    """A prime near n."""
    return find_next_prime(n)


def twice_a_prime(n):
    """Twice a prime near n / 2."""
    return 2 * find_next_prime(n // 2)


def prime_squared(n):
    """The square of a prime near n."""
    return find_next_prime(n) ** 2


class TestTotient(Drill):
    edges = {
        "off by one in floats": 451,
        "beyond float precision": 3**40,
        "huge, with small factors": 2**70 * 7**30 * 997**3,
    }
    malformed = {"zero": 0}
    time = Budget(on=[prime_input, twice_a_prime], sizes=(10**3, 10**7))
    large = {prime_squared: 999_900}

    def samples(self):
        yield from [*range(1, 200), 1001]
        for p, q in (101, 103), (1009, 1013), (3, 10_007):
            yield from (p * q, p * p * q)

    def allows(self, n):
        # Only a number without a prime factor above 1,000 divides a power of 1000!.
        return n >= 1 and (n <= 10**12 or pow(factorial(1000), n.bit_length(), n) == 0)
