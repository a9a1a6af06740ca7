from collections.abc import Mapping
from itertools import pairwise, product
from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments, expect

literals = st.sampled_from([1, -1, 2, -2, 3, -3, 4, -4])


def make_implications(chain):
    """Return the clauses by which each literal of `chain` implies the next."""
    return [(-a, b) for a, b in pairwise(chain)]


def contradictory_chains(n):
    """Chains of implications through n variables, each ending in a contradiction."""
    clauses, length = [], n // 4
    for k, (sign, step) in enumerate(product([1, -1], repeat=2)):
        chain = [sign * (k * length + v) for v in range(1, length + 1)][::step]
        clauses += make_implications([*chain, -chain[-1]])
    return n, clauses


def implication_cycle(n):
    """A cycle of n variables, each implying the next and the first."""
    return n, make_implications(range(1, n + 1)) + [(-v, 1) for v in range(2, n + 1)]


def implication_star(n):
    """One variable that implies n - 1 others."""
    return n, [(-1, v) for v in range(2, n + 1)]


def forced_chain(n):
    """A chain of n variables, each forced to be true by the one before."""
    return n, [(1, 1), *make_implications(range(1, n + 1))]


def unsatisfiable_chain(n):
    """A chain of n variables forced to be true, where the last contradicts the first."""
    return n, [(1, 1), *make_implications([*range(1, n + 1), -1])]


class TestSatisfy(Drill):
    inputs = arguments(st.just(4), st.lists(st.tuples(literals, literals), max_size=10))
    edges = {
        "no variables": (0, []),
        "no clauses": (2, []),
        "a variable in no clause": (3, [(1, -3)]),
        "forced true": (1, [(1, 1)]),
        "forced false": (1, ((-1, -1),)),
        "a tautology": (1, [(1, -1), (1, -1)]),
        "every assignment is excluded": (2, [(1, 2), (1, -2), (-1, 2), (-1, -2)]),
        "forced backwards": (3, [*make_implications([1, 2, 3]), (-3, -3)]),
        "two paths to one literal": (3, [(-1, 2), (-1, 3), (-2, 3), (-3, -2)]),
        "an odd cycle of inequalities": (3, [(1, 2), (-1, -2), (2, 3), (-2, -3), (3, 1), (-3, -1)]),
    }
    malformed = {"the literal 0": (2, [(0, 1)]), "an unknown variable": (2, [(1, -3)])}
    time = Budget(
        on=[contradictory_chains, implication_cycle, implication_star],
        sizes=(64, 1024),
        variables=lambda n, clauses: {"n": n, "m": len(clauses)},
    )
    large = {forced_chain: 4000, unsatisfiable_chain: 4000}

    def samples(self):
        """Yield formulas with a planted solution, each followed by an unsatisfiable variant."""
        rng = Random(0)
        for n in [6] * 16 + [12] * 8 + [50] * 2:
            true_literals = [rng.choice([v, -v]) for v in range(1, n + 1)]
            pairs = (
                [x, rng.choice(true_literals) * rng.choice([1, -1])]
                for x in rng.choices(true_literals, k=2 * n)
            )
            clauses = [tuple(rng.sample(pair, 2)) for pair in pairs]
            yield n, clauses
            x, *others = rng.sample(true_literals, n)
            clauses = clauses + make_implications([x, *others[::2], -x, *others[1::2], x])
            yield n, rng.sample(clauses, len(clauses))

    def allows(self, n, clauses):
        return n >= 0 and all(len(c) == 2 and all(1 <= abs(x) <= n for x in c) for c in clauses)

    def check(self, values, n, clauses):
        if self.reference(n, clauses) is None:
            expect(values, None, "the formula is unsatisfiable")
            return
        assert values is not None, "the formula is satisfiable"
        assert isinstance(values, Mapping), "the result must be a dict from variable to value"
        assert set(values) == set(range(1, n + 1)), f"the keys must be the variables 1 to {n:,}"
        assert all(value in (False, True) for value in values.values()), "each value must be a bool"
        true_literals = {v if value else -v for v, value in values.items()}
        for a, b in clauses:
            assert a in true_literals or b in true_literals, f"the clause {a, b} is not satisfied"
