"""2-satisfiability (2-SAT 问题).

Decide whether a 2-CNF formula over boolean variables 1 to n is satisfiable.
The literal 3 means that variable 3 is true, and -3 that it is false. A clause
is the OR of any two literals.

- n >= 0, and one assignment may force thousands of others in sequence.
- Do not modify `clauses`, or raise Python's recursion limit.

Budget: O(n + m) time, for m clauses.

Off limits: `sys.setrecursionlimit`, `threading.stack_size`.
"""

from collections.abc import Sequence


def satisfy(n: int, clauses: Sequence[tuple[int, int]]) -> dict[int, bool] | None:
    """Return any satisfying assignment of all n variables, or None.

    >>> satisfy(2, [(1, 2), (-1, 2), (-1, -2)])
    {1: False, 2: True}
    >>> satisfy(1, [(1, 1), (-1, -1)]) is None  # unsatisfiable
    True
    """
    raise NotImplementedError
