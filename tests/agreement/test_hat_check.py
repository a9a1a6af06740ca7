import pytest
from sympy import subfactorial

from solutions.hat_check import derangements, expected_matches, match_distribution

from ..drills.test_hat_check import enumerate_distribution


@pytest.mark.parametrize("n", [*range(10), 19, 100, 300])
def test_derangements_agree_with_sympy(n):
    assert derangements(n) == subfactorial(n)


@pytest.mark.parametrize("n", range(8))
def test_chances_agree_with_a_list_of_all_orders(n):
    chances = enumerate_distribution(n)
    assert match_distribution(n) == chances
    assert expected_matches(n) == sum(matches * chance for matches, chance in enumerate(chances))
