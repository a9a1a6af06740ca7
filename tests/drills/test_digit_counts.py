from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, expect, stage
from solutions.approaches.digit_counts import brute_force

LIMIT = 10**18


def full_range(n):
    """Every number of up to n digits."""
    return 0, 10**n - 1


def up_to_a_power_of_ten(n):
    """The numbers from 1 to 10ⁿ."""
    return 1, 10**n


def irregular_bounds(n):
    """A range between two numbers of n digits."""
    return int("271828182845904523"[:n]), int("865243719563827456"[:n])


def shared_prefix_bounds(n):
    """A range between two numbers of n digits that have their first half in common."""
    low, _ = irregular_bounds(n)
    return low, low + irregular_bounds(n // 2)[0] // 2


def get_variables(low, high):
    return {"d": len(str(high))}


class TestDigitCounts(Drill):
    inputs = st.builds(
        lambda low, width: (low, low + width), st.integers(0, 1200), st.integers(0, 300)
    )
    oracle = brute_force
    edges = {
        f"from {low} to {number}": (low, number)
        for number in (1, 9, 10, 11, 99, 100, 101, 110, 214, 999, 1000, 1005)
        for low in (0, 1, number)
    }
    malformed = {"a negative bound": (-1, 5), "low above high": (1, 0)}
    time = [
        Budget(on=[full_range, irregular_bounds], sizes=(2, 18), variables=get_variables),
        Budget(on=[shared_prefix_bounds], sizes=(6, 18), variables=get_variables),
    ]
    large = {up_to_a_power_of_ten: 18}

    def samples(self):
        return (
            (number - 2, number) for number in (10**5, 10**9, 10**15, 2**53, 10**17 + 10**8, LIMIT)
        )

    def allows(self, low, high):
        return 0 <= low <= high <= LIMIT

    @stage.edges
    def test_returns_a_new_list(self, kata):
        with kata.unmetered() as code:
            code.digit_counts(0, 9)[0] += 1
            again = code.digit_counts(0, 9)
        expect(again, [1] * 10, "changing one result of digit_counts(0, 9) changes the next")

    @stage.large
    def test_is_exact_on_large_ranges(self, kata):
        rng = Random(0)
        for d in range(3, 18):
            bounds = rng.randrange(10**d), rng.randrange(10**d, 10 ** (d + 1))
            expect(kata.digit_counts(*bounds), self.reference(*bounds))
