"""Textbook RSA (RSA 加密), for study only: it has no padding.

Distinct primes p and q give n = p·q and φ = (p - 1)(q - 1). The public key is
(n, e) and the private key is (n, d), where (m^e)^d ≡ m (mod n) for every m.
Keys have up to 2,048 bits. All randomness comes from `rng`.

    >>> public, private = keypair_from_primes(61, 53, e=17)
    >>> public, encrypt(65, public), decrypt(2790, private)
    ((3233, 17), 2790, 65)

Budget: O(log n) time to encrypt, to decrypt and to test primality, with
intermediate values of O(log n) bits. `pow` is allowed.
"""

import random

type Key = tuple[int, int]


def is_probable_prime(n: int, rng: random.Random, rounds: int = 40) -> bool:
    """Return whether n passes Fermat's test on `rounds` random bases.

    A stronger test is accepted. Return False for n < 2. For a Carmichael
    number, such as 561, either result is accepted.

    >>> [is_probable_prime(n, random.Random(0)) for n in (1, 2, 97, 341, 2047)]
    [False, True, True, False, False]
    """
    raise NotImplementedError


def generate_prime(bits: int, rng: random.Random) -> int:
    """Return a random prime of exactly `bits` bits, for bits >= 64.

    >>> generate_prime(64, random.Random(0)).bit_length()
    64
    """
    raise NotImplementedError


def keypair_from_primes(p: int, q: int, e: int = 65537) -> tuple[Key, Key]:
    """Return the public and the private key, given p != q and 1 < e < φ.

    Any d with 0 < d < φ that decrypts correctly is accepted. Raise ValueError
    if there is none.
    """
    raise NotImplementedError


def generate_keypair(bits: int, rng: random.Random) -> tuple[Key, Key]:
    """Return random keys with e = 65537 and an n of exactly `bits` bits.

    `bits` is even and at least 128. Retry if the primes are unsuitable.

    >>> (n, e), private = generate_keypair(128, random.Random(0))
    >>> n.bit_length(), e
    (128, 65537)
    """
    raise NotImplementedError


def encrypt(message: int, public: Key) -> int:
    """Return the ciphertext of a message in range(n)."""
    raise NotImplementedError


def decrypt(ciphertext: int, private: Key) -> int:
    """Return the message of a ciphertext in range(n)."""
    raise NotImplementedError
