from contextlib import suppress

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, Fault, arguments, expect, stage
from solutions.approaches.miller_rabin import direct_exponentiation

from .support.arithmetic import Modulus, expect_reduced_operands, find_next_prime, is_prime

CARMICHAEL_NUMBERS = [561, 1105, 1729, 252601, 3828001, 1299963601, 9624742921]
# Each is the smallest strong pseudoprime to some well-known set of bases.
STRONG_PSEUDOPRIMES = [2047, 1373653, 9080191, 25326001, 3215031751, 4759123141, 1122004669633]
STRONG_PSEUDOPRIMES += [2152302898747, 3474749660383, 341550071728321, 3825123056546413051]
# Of Sinclair's seven bases, each key is the only witness for its composite.
COMPOSITE_BY_SINCLAIR_WITNESS = {
    2: 980071 * 1960141,
    325: 840181 * 1680361,
    9375: 14891917 * 29783833,
    28178: 1473421 * 2946841,
    450775: 1437421 * 4312261,
    9780504: 1145057 * 3435169,
    1795265022: 7332421 * 14664841,
}
SINCLAIR_BASE_DIVISORS = [73, 193, 14089, 407521, 299210837]
# Likewise for the twelve primes. The last of the strong pseudoprimes needs 37.
COMPOSITE_BY_PRIME_WITNESS = {2: 2816068711 * 5632137421, 5: 133613989 * 267227977}
PROTH_PRIME = 27 * 2**59 + 1  # a prime with 59 squarings
# Many squarings, and a long exponent. Neither is too long to compute unreduced.
INSTRUMENTED_PRIMES = [3 * 2**12 + 1, 4099]
# The wide slack admits a test that uses fewer bases on smaller numbers.
BUDGET_OPTIONS = {"sizes": (2**24, 2**60), "slack": 100}


def prime(n):
    """A prime near n."""
    return find_next_prime(n)


def most_squarings(n):
    """A number near n that is one more than a power of two."""
    return 3, 2 ** (n.bit_length() - 1) + 1


def base_and_prime(n):
    """The base 2, and a prime near n."""
    return 2, find_next_prime(n)


class TestIsWitness(Drill):
    inputs = arguments(st.integers(-9, 300), st.integers(1, 150).map(lambda half: 2 * half + 1))
    oracle = direct_exponentiation
    malformed = {"an even n": (3, 4), "n = 1": (2, 1)}
    time = Budget(on=[base_and_prime, most_squarings], **BUDGET_OPTIONS)

    def samples(self):
        for n in 3, 5, 9, 15, 17, 21, 25:
            yield from ((base, n) for base in range(-2, n + 3))
        for n in sorted(CARMICHAEL_NUMBERS + STRONG_PSEUDOPRIMES):
            yield from ((base, n) for base in (2, 3, 7, 31, 37))
        yield from ((base, PROTH_PRIME) for base in (2, 5))

    def allows(self, base, n):
        return n >= 3 and n % 2 == 1

    @stage.edges  # before any long number, on which an unreduced power would never return
    def test_reduces_after_each_multiplication(self, kata):
        for n in INSTRUMENTED_PRIMES:
            expect_reduced_operands(kata, n, lambda code, n: code.is_witness(11, n))


class TestIsPrime(Drill):
    inputs = arguments(st.integers(0, 10**6) | st.integers(0, 10**6).map(find_next_prime))
    oracle = is_prime
    time = Budget(on=[prime], **BUDGET_OPTIONS)

    def samples(self):
        yield from [*range(-3, 130), 41**2, 65537, 1093**2, 3511**2]
        yield from CARMICHAEL_NUMBERS + SINCLAIR_BASE_DIVISORS

    def allows(self, n):
        return n < 2**64

    @stage.edges
    def test_reduces_after_each_multiplication(self, kata):
        for n in INSTRUMENTED_PRIMES:
            expect_reduced_operands(kata, n, lambda code, n: code.is_prime(n))

    @stage.large
    def test_is_exact_up_to_the_limit(self, kata):
        p, q = 2**32 - 5, 2**32 - 17
        pseudoprimes = [
            *STRONG_PSEUDOPRIMES,
            *COMPOSITE_BY_SINCLAIR_WITNESS.values(),
            *COMPOSITE_BY_PRIME_WITNESS.values(),
        ]
        for n in (
            *sorted(pseudoprimes),
            2**61 - 1,
            p * p,
            p * q,
            PROTH_PRIME,
            2**64 - 2**32 + 1,
            *range(2**64 - 400, 2**64),
        ):
            expect(kata.is_prime(n), is_prime(n))

    @stage.large
    def test_tries_a_fixed_number_of_bases(self, kata):
        # Steps cannot tell more bases from more trial divisions, so the powers are counted.
        n, powers = Modulus(2**61 - 1), []
        with kata.unmetered() as code, suppress(Exception):  # an attempt may insist on a plain int
            code.pow = lambda *args, **named: powers.append(args) or pow(*args, **named)
            code.is_prime(n)
        base_count = sum(len(args) > 1 and args[1] > 2 for args in powers) + n.uses // (
            2 * n.bit_length()
        )
        if base_count > 300:
            note = f"It tests about {base_count:,} bases for 2⁶¹ - 1, where twelve are enough."
            raise Fault("time", "too slow: the number of bases grows with n", note)
