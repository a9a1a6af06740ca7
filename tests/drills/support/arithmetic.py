"""Primes for the number theory drills, and a check on the bit length of intermediate values."""

import sys
from contextlib import suppress
from itertools import count

from dojo.drill import Fault
from solutions.miller_rabin import is_witness

SMALL_PRIMES = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41]


def is_prime(n):
    """Exact below 3·10²⁴; above that, exact except on strong pseudoprimes to every base."""
    if n < 2 or any(n % prime == 0 for prime in SMALL_PRIMES):
        return n in SMALL_PRIMES
    return not any(is_witness(base, n) for base in SMALL_PRIMES)


def find_next_prime(n):
    return next(filter(is_prime, count(n + 1)))


class Modulus(int):
    """An int that counts the numbers reduced by it, and records their maximum bit length."""

    uses = max_bits = 0

    def __rmod__(self, number):
        self.uses += 1
        if isinstance(number, int) and number.bit_length() > self.max_bits:
            self.max_bits, self.line = number.bit_length(), sys._getframe(1).f_lineno
        return super().__rmod__(number)


def expect_reduced_operands(kata, modulus, run):
    """Fail if `run(code, modulus)` does not reduce its intermediate values."""
    instrumented = Modulus(modulus)
    with kata.unmetered() as code, suppress(Exception):  # an attempt may insist on a plain int
        run(code, instrumented)
    if (bits := instrumented.max_bits) > 64 * modulus.bit_length():
        raise Fault(
            "time",
            "too slow: the numbers grow with the exponent",
            f"It reduces a number of {bits:,} bits by one of {modulus.bit_length()}.",
            "A power that is not reduced at every step soon has too many digits to compute.",
            line=instrumented.line,
        )
