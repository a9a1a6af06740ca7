"""Evaluate division.

Budget: O(q·n) time, for n equations and q queries.
"""

from collections import defaultdict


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
    graph: defaultdict[str, dict[str, float]] = defaultdict(dict)  # graph[a][b] is a / b
    for (a, b), value in zip(equations, values, strict=True):
        graph[a][b] = value
        graph[b][a] = 1 / value

    def compute_quotient(source: str, target: str) -> float:
        if source not in graph:
            return -1.0
        quotient = {source: 1.0}  # source / node, for each visited node
        stack = [source]
        while stack:  # DFS multiplies the weights along a path
            node = stack.pop()
            for neighbor, weight in graph[node].items():
                if neighbor not in quotient:
                    quotient[neighbor] = quotient[node] * weight
                    stack.append(neighbor)
        return quotient.get(target, -1.0)

    return [compute_quotient(a, b) for a, b in queries]
