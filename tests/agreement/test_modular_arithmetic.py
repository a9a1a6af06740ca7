from random import Random

import pytest
import sympy

from solutions.modular_arithmetic import inverse_mod, totient


@pytest.mark.parametrize("digits", range(1, 11))
def test_totients_agree_with_sympy(digits):
    for n in Random(digits).sample(range(1, 10**digits), 9):
        assert totient(n) == sympy.totient(n)


@pytest.mark.parametrize("seed", range(5))
def test_inverses_agree_with_sympy(seed):
    a, modulus = Random(seed).randrange(-(2**600), 2**600), 2**521 - 1
    assert inverse_mod(a, modulus) == sympy.mod_inverse(a, modulus)
