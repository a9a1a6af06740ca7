"""2-satisfiability (2-SAT 问题).

Decide whether a 2-CNF formula over boolean variables 1 to n is satisfiable.
The literal 3 means that variable 3 is true, and -3 that it is false. A clause
is the OR of any two literals.

- n >= 0, and one assignment may force thousands of others in sequence.
- Do not modify `clauses`, or raise Python's recursion limit.

Budget: O(n + m) time, for m clauses.
"""

from collections.abc import Sequence

type _Graph = dict[int, list[int]]


def satisfy(n: int, clauses: Sequence[tuple[int, int]]) -> dict[int, bool] | None:
    """Return any satisfying assignment of all n variables, or None.

    >>> satisfy(2, [(1, 2), (-1, 2), (-1, -2)])
    {1: False, 2: True}
    >>> satisfy(1, [(1, 1), (-1, -1)]) is None  # unsatisfiable
    True
    """
    variables = range(1, n + 1)
    if any(abs(literal) not in variables for clause in clauses for literal in clause):
        raise ValueError("a literal refers to a variable outside 1 to n")

    implies: _Graph = {literal: [] for v in variables for literal in (v, -v)}
    for a, b in clauses:  # the implication graph: (a or b) gives -a -> b and -b -> a
        implies[-a].append(b)
        implies[-b].append(a)

    component = _find_sccs(implies)
    if any(component[v] == component[-v] for v in variables):
        return None  # v and -v imply each other
    # Edges follow the topological order, so the later of v and -v cannot imply the earlier.
    return {v: component[v] > component[-v] for v in variables}


def _find_sccs(graph: _Graph) -> dict[int, int]:
    """Number the strongly connected components in topological order (Kosaraju)."""
    reverse_graph: _Graph = {node: [] for node in graph}
    for node in graph:
        for neighbor in graph[node]:
            reverse_graph[neighbor].append(node)

    # The last node to finish is in a source SCC, which a DFS of the reverse graph cannot leave.
    component: dict[int, int] = {}
    for component_id, root in enumerate(reversed(_get_postorder(graph))):
        stack = [root]
        while stack:
            node = stack.pop()
            if node not in component:
                component[node] = component_id
                stack.extend(reverse_graph[node])
    return component


def _get_postorder(graph: _Graph) -> list[int]:
    """Return the nodes in DFS postorder, using an explicit stack."""
    order: list[int] = []
    visited: set[int] = set()
    stack = [(node, "enter") for node in graph]
    while stack:
        node, action = stack.pop()
        if action == "leave":
            order.append(node)
        elif node not in visited:
            visited.add(node)
            stack.append((node, "leave"))  # popped after all its descendants
            stack.extend((neighbor, "enter") for neighbor in graph[node])
    return order
