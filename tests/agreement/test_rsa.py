from random import Random

import pytest
from sympy import isprime
from sympy.crypto.crypto import encipher_rsa, rsa_private_key, rsa_public_key

from solutions.rsa import encrypt, generate_prime, keypair_from_primes


@pytest.mark.parametrize("seed", range(5))
def test_keys_and_ciphertexts_agree_with_sympy(seed):
    rng = Random(seed)
    p, q = generate_prime(128, rng), generate_prime(128, rng)
    assert isprime(p) and isprime(q)
    public, private = keypair_from_primes(p, q)
    assert (public, private) == (rsa_public_key(p, q, 65537), rsa_private_key(p, q, 65537))
    message = rng.randrange(p * q)
    assert encrypt(message, public) == encipher_rsa(message, public)
