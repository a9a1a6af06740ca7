from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill
from solutions.approaches.horse_race import interval_dp

races = st.lists(st.tuples(st.integers(0, 5), st.integers(0, 5)), max_size=7)


def random_speeds(n, max_speed=10**9):
    """Two lists of n horses, with speeds up to a billion."""
    rng = Random(n)
    return rng.choices(range(max_speed), k=n), rng.choices(range(max_speed), k=n)


def all_tied(n):
    """Two lists of n horses, all equally fast."""
    return [7] * n, [7] * n


def all_slower(n):
    """Two lists of n horses, all of ours slower than all of theirs."""
    return list(range(n)), list(range(2 * n, n, -1))


def each_slightly_faster(n):
    """Two lists of n horses, each of ours just faster than one of theirs."""
    return list(range(2 * n, 0, -2)), list(range(1, 2 * n, 2))


def identical_speeds(n):
    """Two equal lists of n distinct speeds."""
    return list(range(n)), list(range(n))


def compute_score(order, theirs):
    return sum((a > b) - (a < b) for a, b in zip(order, theirs))


class HorseRaceCases:
    inputs = races.map(lambda pairs: ([a for a, _ in pairs], [b for _, b in pairs]))
    edges = {
        "no horses": ([], []),
        "a lone tie": ([1], [1]),
        "a tie to give up": ([1, 2, 3], [1, 2, 3]),
        "a tie of the fastest to keep": ([2, 3], [1, 3]),
        "a tie of the slowest to keep": ([1, 3], [1, 2]),
        "duplicates": ([1, 2, 2, 3, 1], [2, 1, 3, 1, 2]),
        "tuples": ((3, 1, 2), (2, 3, 1)),
        "negative speeds": ([-1, 0, -3], [-2, -1, -4]),
        "speeds beyond floats": ([10**20 + 1, 10**20], [10**20, 10**20]),
        "an order that floats lose": ([10**20 + 2, 10**20 + 1], [10**20 + 1, 10**20]),
        "the same, with ours ascending": ([10**20 + 1, 10**20 + 2], [10**20 + 1, 10**20]),
        "the same, with theirs ascending": ([10**20 + 2, 10**20 + 1], [10**20, 10**20 + 1]),
    }
    malformed = {"the king has more horses": ([1], [1, 2]), "we have more": ([1, 2], [1])}
    time = Budget(on=[all_tied, all_slower, each_slightly_faster, random_speeds], sizes=(128, 2048))
    large = {identical_speeds: 10_000}

    def samples(self):
        return (
            random_speeds(n, max_speed) for n in [*range(4, 14), 20, 50] for max_speed in (3, n)
        )

    def allows(self, ours, theirs):
        return len(ours) == len(theirs) and all(isinstance(x, int) for x in (*ours, *theirs))


class TestBestScore(HorseRaceCases, Drill):
    oracle = interval_dp


class TestLineUp(HorseRaceCases, Drill):
    def check(self, order, ours, theirs):
        assert isinstance(order, list), "the result must be a list"
        assert sorted(order) == sorted(ours), "each of our horses must run exactly once"
        got, best = (
            compute_score(order, theirs),
            compute_score(self.reference(ours, theirs), theirs),
        )
        assert got == best, f"this order scores {got}, and the best scores {best}"
