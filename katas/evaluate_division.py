"""Evaluate division.

Budget: O(q·n) time, for n equations and q queries.
"""


def evaluate_division(
    equations: list[list[str]], values: list[float], queries: list[list[str]]
) -> list[float]:
    """Return a / b for each query [a, b], or -1.0 if it is not determined.

    If equations[i] is [a, b], then a / b == values[i]. A variable that is in
    no equation is undefined, even when divided by itself. Answers are
    compared to within 1e-5.

    Constraints:
    - There are 1 to 20 equations, without contradictions, and 1 to 20 queries.
    - 1e-6 <= values[i] <= 20
    - A variable's name has 1 to 5 lowercase English letters or digits.

    >>> evaluate_division([["x", "y"], ["z", "y"]], [2.0, 8.0],
    ...                   [["x", "z"], ["y", "y"], ["w", "w"]])
    [0.25, 1.0, -1.0]
    """
    raise NotImplementedError
