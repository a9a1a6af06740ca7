from math import lcm
from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, Shown, arguments, expect, expect_reproducible, stage

from .support.arithmetic import SMALL_PRIMES, expect_reduced_operands, find_next_prime, is_prime

E = 65537
P, Q = 2**1279 - 1, 2**607 - 1
# Not a Carmichael number, yet half of all bases are Fermat liars, including 2 to 42.
WORST_CASE_PSEUDOPRIME = 8444581 * 16889161


def prime(n):
    """A prime near n."""
    return find_next_prime(n), Random(0)


def large_composite(n):
    """The product of the primes 2ⁿ - 1 and 2⁶⁰⁷ - 1."""
    return (2**n - 1) * Q, Random(0)


class TestIsProbablePrime(Drill):
    edges = {f"{n}, seed {seed}": (n, Random(seed)) for n in range(-3, 10) for seed in range(3)}
    edges |= {f"one round on {n}": (n, Random(0), 1) for n in (1, 2, 3, 5, 97)}
    # The wide slack admits a test that treats small numbers differently.
    time = Budget(on=[prime], sizes=(2**24, 2**60), slack=30)
    large = {large_composite: 521}

    def samples(self):
        for n in [*range(10, 130), 645, 1387, 2701, 3277, 101**2, 1093**2, 1373653, 2**31 - 1]:
            yield n, Random(0)
        yield from ((WORST_CASE_PSEUDOPRIME, Random(seed)) for seed in range(100))

    def allows(self, n, rng, rounds=40):
        return rounds >= 1 and n.bit_length() <= 2048

    def check(self, passes, n, rng, rounds=40):
        is_carmichael = n > 1 and all(pow(a, n, n) == a % n for a in range(2, 100))
        if is_prime(n) or n < 2 or rounds >= 40 and not is_carmichael:
            expect(passes, is_prime(n))

    @stage.examples  # before any long exponent, on which an unreduced power would never return
    def test_reduces_after_each_multiplication(self, kata):
        expect_reduced_operands(kata, 4099, lambda code, n: code.is_probable_prime(n, Random(0), 1))

    def test_one_round_depends_on_its_rng_alone(self, kata):
        for seed in range(20):
            first, again = (
                kata.is_probable_prime(WORST_CASE_PSEUDOPRIME, Random(seed), 1) for _ in range(2)
            )
            assert first == again, "equal seeds give different results"


class RandomGeneration:
    def test_draws_from_its_rng_alone(self, kata):
        expect_reproducible(lambda rng: str(getattr(kata, self.function)(128, rng)))

    def test_one_rng_gives_something_new_each_time(self, kata):
        with kata.unmetered() as code:
            generate, rng = getattr(code, self.function), Random(0)
            is_new = generate(128, rng) != generate(128, rng)
        assert is_new, f"a second {self.function}(128, rng) on one rng gives the same again"


class TestGeneratePrime(RandomGeneration, Drill):
    function = "generate_prime"

    def samples(self):
        return ((bits, Random(seed)) for seed, bits in enumerate([64] * 8 + [65, 66, 71, 100]))

    def allows(self, bits, rng):
        return 64 <= bits <= 2048

    def check(self, result, bits, rng):
        assert result.bit_length() == bits, f"it has {result.bit_length()} bits"
        assert is_prime(result), "it is not prime"

    def test_has_more_random_bits_than_a_float(self, kata):
        with kata.unmetered() as code:
            primes = [code.generate_prime(128, Random(seed)) for seed in range(3)]
        varies = len({p % 2**64 // 2**32 for p in primes}) > 1
        assert varies, "generate_prime(128, rng) has the same bits 32 to 63 whatever the seed"


class TestKeypairFromPrimes(Drill):
    primes = st.sampled_from(SMALL_PRIMES)
    inputs = arguments(primes, primes, st.integers(1, 30).map(lambda half: 2 * half + 1))
    raises = ValueError
    edges = {f"e = {e}": (5, 7, e) for e in (2, 3, 5, 23)} | {
        "an even prime": (2, 5, 3),
        "the default e": (1009, 1013),
        "the default e divides p - 1": (14 * E + 1, 5),
        "longer primes": (2**61 - 1, 2**89 - 1),
        "full-size primes": (P, Q),
    }
    malformed = {"equal primes": (7, 7, 5), "e = 1": (5, 7, 1), "e above φ": (5, 7, 25)}

    def allows(self, p, q, e=E):
        return p != q and 1 < e < (p - 1) * (q - 1) and is_prime(p) and is_prime(q)

    def check(self, keys, p, q, e=E):
        public, (n, d) = keys
        expect(public, (p * q, e), "the first key must be (n, e)")
        assert n == p * q, "the second key must be (n, d)"
        assert isinstance(d, int) and 0 < d < (p - 1) * (q - 1), "d must be an int with 0 < d < φ"
        assert e * d % lcm(p - 1, q - 1) == 1, "d is not the inverse of e"


class ScriptedRandom(Random):
    """A generator that gives the chosen primes in turn, each on the first draw that could."""

    def __init__(self, primes):
        super().__init__(0)
        self.pending_primes, self.fallback = list(primes), Random(0)

    def getrandbits(self, k):
        if self.pending_primes and 0 <= self.pending_primes[0].bit_length() - k <= 2:
            return self.pending_primes.pop(0) % 2**k  # the attempt may add the top bits itself
        return self.fallback.getrandbits(k)

    def randbytes(self, n):
        if self.pending_primes and 0 <= 8 * n - self.pending_primes[0].bit_length() <= 8:
            return self.pending_primes.pop(0).to_bytes(n, "big")
        return self.fallback.randbytes(n)

    def randrange(self, start, stop=None, step=1):
        bounds = (start,) if stop is None else (start, stop, step)
        if self.pending_primes and self.pending_primes[0] in range(*bounds):
            return self.pending_primes.pop(0)
        return self.fallback.randrange(*bounds)

    def randint(self, a, b):
        # Random.randint bypasses randrange, so getrandbits would spend a prime on a witness.
        return self.randrange(a, b + 1)


def key_length(n):
    """A key of n bits."""
    return n, Random(0)


class TestGenerateKeypair(RandomGeneration, Drill):
    function = "generate_keypair"
    malformed = {"an odd length": (129, Random(0))}
    large = {key_length: 384}

    def samples(self):
        return ((bits, Random(seed)) for seed, bits in enumerate([128, 128, 128, 130, 142], 1))

    def allows(self, bits, rng):
        return 128 <= bits <= 2048 and bits % 2 == 0

    def check(self, keys, bits, rng):
        (n, e), (modulus, d) = keys
        assert e == E and modulus == n, f"the keys must be (n, {E}) and (n, d)"
        assert n.bit_length() == bits, f"n has {n.bit_length()} bits"
        assert not is_prime(n), "n must be a product of two primes"
        assert 0 < d < n and all(pow(m, e * d, n) == m for m in (2, 3)), "d is not the inverse of e"

    def test_retries_when_the_primes_are_unsuitable(self, kata):
        suitable = find_next_prime(2**64 - 2**40)
        unsuitable = next(
            filter(is_prime, range(2**64, 0, -E))
        )  # 1 more than a multiple of E, as 2⁶⁴ is
        # Their product is one bit short. Each is usable if only the other is regenerated.
        low = [find_next_prime(5 * 2**61), find_next_prime(5 * 2**61 + 2**40)]
        for primes in [unsuitable], [suitable, unsuitable], [suitable, suitable], low:
            rng = Shown(f"an_rng_that_first_draws({primes})", ScriptedRandom(primes))
            self.check(kata.generate_keypair(128, rng), 128, rng)


def exponent(n):
    """A key whose exponent is n - 1."""
    return 3**20, ((2**61 - 1) * (2**89 - 1), n - 1)


def large_key(n):
    """A key of 1,886 bits, whose exponent is the inverse of n."""
    return 3**1000, (P * Q, pow(n, -1, (P - 1) * (Q - 1)))


class Cipher:
    malformed = {"a negative number": (-1, (33, 7)), "n itself": (33, (33, 7))}
    time = Budget(on=[exponent], sizes=(2**6, 2**14), slack=4)
    large = {large_key: E}

    def samples(self):
        return ((number, (33, 7)) for number in range(33))

    def allows(self, number, key):
        return 0 <= number < key[0] < 2**2048 and key[1] > 0

    @stage.edges
    def test_reduces_after_each_multiplication(self, kata):
        expect_reduced_operands(
            kata, 3233, lambda code, n: getattr(code, self.function)(2790, (n, 2753))
        )


class TestEncrypt(Cipher, Drill):
    function = "encrypt"


class TestDecrypt(Cipher, Drill):
    function = "decrypt"
