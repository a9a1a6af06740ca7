from collections import Counter
from fractions import Fraction
from itertools import permutations
from operator import eq
from random import Random

from hypothesis import strategies as st

from dojo.drill import (
    MAX_CACHED_INT,
    Budget,
    Drill,
    arguments,
    expect,
    expect_reproducible,
    is_close,
    stage,
)
from dojo.drill.chance import check_chance


def guest_count(n):
    """A party of n guests."""
    return n


def enumerate_distribution(n):
    counts = Counter(sum(map(eq, permutation, range(n))) for permutation in permutations(range(n)))
    return [Fraction(counts[matches], counts.total()) for matches in range(n + 1)]


class GuestCountDrill:
    max_guests = 200
    malformed = {"a negative number of guests": -1}
    large = {guest_count: max_guests}

    def samples(self):
        return [*range(9), 19, 20]  # from 19 on, floats lose precision

    def allows(self, n):
        return 0 <= n <= self.max_guests


class TestDerangements(GuestCountDrill, Drill):
    max_guests = 5000
    inputs = arguments(st.integers(0, 20))
    time = Budget(on=[guest_count], sizes=(24, 384))
    large = {guest_count: max_guests}


class TestMatchDistribution(GuestCountDrill, Drill):
    @stage.edges
    def test_each_call_returns_a_new_list(self, kata):
        with kata.unmetered() as code:
            code.match_distribution(2).clear()
            again = code.match_distribution(2)
        expect(
            again, enumerate_distribution(2), "clearing one match_distribution(2) changes the next"
        )


class TestExpectedMatches(GuestCountDrill, Drill):
    edges = {"n times 1 / n is not 1 in floats": 49}


class TestSimulate(Drill):
    inputs = arguments(st.integers(0, 5), st.integers(1, 5), st.integers(0, 9).map(Random))
    edges = {"no guests": (0, 3, Random(0))}
    malformed = {"negative guests": (-1, 1, Random(0)), "no trials": (3, 0, Random(0))}

    def allows(self, n, trials, rng):
        return n >= 0 and trials >= 1

    def check(self, mean, n, trials, rng):
        # Exactly one wrong hat is impossible, since its owner has a wrong one too.
        totals = {n * trials, *range(n * trials - 1)} if n > 1 else {n * trials}
        is_possible = round(mean * trials) in totals and is_close(
            mean * trials, round(mean * trials)
        )
        assert is_possible, "no shuffles give that mean"

    def test_depends_on_its_rng_alone(self, kata):
        expect_reproducible(lambda rng: kata.simulate(4, 100, rng))

    def test_each_trial_is_a_fresh_uniform_shuffle(self, kata):
        rng = Random(0)
        with kata.unmetered() as code:
            for n, runs in (2, 200), (3, 1000), (6, 4000):
                counts = [round(code.simulate(n, 1, rng)) for _ in range(runs)]
                for matches, probability in enumerate(enumerate_distribution(n)):
                    event = f"simulate({n}, 1, rng) is {matches}"
                    check_chance(event, [count == matches for count in counts], float(probability))
            mixed = [is_close(code.simulate(2, 2, rng), 1) for _ in range(200)]
        check_chance("simulate(2, 2, rng) is 1", mixed, 1 / 2)

    @stage.large
    def test_a_long_simulation_is_unbiased(self, kata):
        with kata.unmetered() as code:
            mean = code.simulate(12, 9000, Random(0))
        # One trial has variance 1, so this allows 5.2 standard errors.
        assert abs(mean - 1) < 0.055, f"simulate(12, 9000, rng) is {mean:.3f}, too far from 1"

    @stage.large
    def test_is_unbiased_for_large_n(self, kata):
        n = 4 * MAX_CACHED_INT  # comparing with `is` then misses three matches in four
        with kata.unmetered() as code:
            mean = code.simulate(n, 50, Random(0))
        assert 0.43 < mean < 1.8, f"simulate({n}, 50, rng) is {mean:.2f}, too far from 1"
