"""Textbook RSA (RSA 加密).

This is for study and protects nothing: it has no padding, and `random` is
predictable.

Two different primes p and q give n = p·q and φ(n) = (p - 1)(q - 1). The public
key is (n, e) and the private key is (n, d), where raising to the power d,
modulo n, undoes raising to the power e. Keys may be 2,048 bits long.

    >>> public, private = keypair_from_primes(61, 53, e=17)
    >>> public
    (3233, 17)
    >>> encrypt(65, public), decrypt(2790, private)
    (2790, 65)

Budget: O(log n) multiplications to encrypt, to decrypt, and for each round of
the primality test, on numbers at most a few times as long as n. `pow` is
allowed.
"""

import math
import random

Key = tuple[int, int]
_E = 65537


def is_probable_prime(n: int, rng: random.Random, rounds: int = 40) -> bool:
    """Return whether n passes Fermat's test on `rounds` random bases.

    A stronger test will do too. A prime always passes, and n < 2 never does. At
    the default `rounds` a composite fails, even one that fools base 2, such as
    341 or 2047. Only a Carmichael number, such as 561, may go either way.

    >>> [n for n in (1, 2, 97, 341, 2047) if is_probable_prime(n, random.Random(0))]
    [2, 97]
    """
    # Unless n is a prime or a Carmichael number, at least half of the bases expose it.
    return n >= 2 and all(pow(rng.randrange(1, n), n - 1, n) == 1 for _ in range(rounds))


def generate_prime(bits: int, rng: random.Random) -> int:
    """Return a random prime of exactly `bits` bits. Raise ValueError if bits < 64.

    >>> prime = generate_prime(64, random.Random(0))
    >>> prime.bit_length(), is_probable_prime(prime, random.Random(0))
    (64, True)
    """
    if bits < 64:
        raise ValueError("a prime must have at least 64 bits")
    while True:
        candidate = rng.getrandbits(bits) | 1 << (bits - 1) | 1  # full length, and odd
        if is_probable_prime(candidate, rng):
            return candidate


def keypair_from_primes(p: int, q: int, e: int = 65537) -> tuple[Key, Key]:
    """Return the public and the private key for the primes p and q.

    d is the inverse of e modulo φ(n), or modulo lcm(p - 1, q - 1): either will
    do, with 0 < d < φ(n). Raise ValueError if p == q, if e is outside
    1 < e < φ(n), or if e shares a factor with φ(n).
    """
    n, phi = p * q, (p - 1) * (q - 1)
    if p == q or not 1 < e < phi or math.gcd(e, phi) != 1:
        raise ValueError("these primes and this exponent make no key")
    return (n, e), (n, pow(e, -1, phi))


def generate_keypair(bits: int, rng: random.Random) -> tuple[Key, Key]:
    """Return random public and private keys: n has exactly `bits` bits, e = 65537.

    Primes that prove unsuitable are drawn again. Raise ValueError if `bits` is
    odd or below 128.

    >>> (n, e), private = generate_keypair(128, random.Random(0))
    >>> n.bit_length(), e, decrypt(encrypt(2, (n, e)), private)
    (128, 65537, 2)
    """
    if bits % 2 or bits < 128:
        raise ValueError("a key must have an even number of bits, at least 128")
    while True:
        p, q = generate_prime(bits // 2, rng), generate_prime(bits // 2, rng)
        if p != q and (p * q).bit_length() == bits and math.gcd(_E, (p - 1) * (q - 1)) == 1:
            return keypair_from_primes(p, q, _E)


def encrypt(message: int, public: Key) -> int:
    """Return the ciphertext. Raise ValueError if `message` is not in range(n)."""
    return _apply(public, message)


def decrypt(ciphertext: int, private: Key) -> int:
    """Return the message. Raise ValueError if `ciphertext` is not in range(n)."""
    return _apply(private, ciphertext)


def _apply(key: Key, number: int) -> int:
    n, exponent = key
    if not 0 <= number < n:
        raise ValueError("the number does not fit the key")
    return pow(number, exponent, n)
