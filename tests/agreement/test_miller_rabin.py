import pytest
from sympy import isprime
from sympy.ntheory.primetest import mr

from solutions.miller_rabin import is_prime, is_witness


@pytest.mark.parametrize("end", [1990, 2**32, 2**48, 2**64])
def test_primes_agree_with_sympy(end):
    for n in range(end - 2000, end):
        assert is_prime(n) == isprime(n)


def test_witnesses_agree_with_sympy():
    for n in range(3, 200, 2):
        for base in range(2, n):
            assert is_witness(base, n) != mr(n, [base])
