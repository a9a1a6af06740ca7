from collections.abc import Sequence
from itertools import product


def brute_force(n: int, clauses: Sequence[tuple[int, int]]) -> dict[int, bool] | None:
    """Brute force: try all 2ⁿ assignments."""
    for true_literals in product(*((v, -v) for v in range(1, n + 1))):
        if all(a in true_literals or b in true_literals for a, b in clauses):
            return {abs(literal): literal > 0 for literal in true_literals}
    return None


def unit_propagation(n: int, clauses: Sequence[tuple[int, int]]) -> dict[int, bool] | None:
    """Assign a variable and run unit propagation; on a conflict, try the opposite value."""
    implies: dict[int, list[int]] = {literal: [] for literal in range(-n, n + 1)}
    for a, b in clauses:
        implies[-a].append(b)
        implies[-b].append(a)
    true_literals: set[int] = set()

    def try_assign(guess: int) -> bool:
        forced, stack = set(), [guess]
        while stack:
            literal = stack.pop()
            if -literal in true_literals or -literal in forced:
                return False
            if literal not in true_literals and literal not in forced:
                forced.add(literal)
                stack.extend(implies[literal])
        true_literals.update(forced)
        return True

    if all(try_assign(v) or try_assign(-v) for v in range(1, n + 1)):
        return {abs(literal): literal > 0 for literal in true_literals}
    return None
