from random import Random

import pytest
from sympy import And, Or, satisfiable, symbols

from solutions.two_sat import satisfy


@pytest.mark.parametrize("seed", range(12))
def test_satisfiability_agrees_with_sympy(seed):
    n, rng = 20, Random(seed)
    theirs = dict(enumerate(symbols(f"x:{n}"), 1))
    theirs |= {-v: ~x for v, x in theirs.items()}
    clauses = [tuple(rng.choices(list(theirs), k=2)) for _ in range(33)]
    formula = And(*(Or(theirs[a], theirs[b]) for a, b in clauses))
    values = satisfy(n, clauses)
    assert (values is not None) == bool(satisfiable(formula))
    assert values is None or formula.subs({theirs[v]: value for v, value in values.items()})
