from collections.abc import Mapping, Sequence
from itertools import product


def brute_force[N: (str, int)](graph: Mapping[N, Sequence[N]]) -> dict[N, N]:
    """Brute force: try every assignment of neighbors, and keep the most distinct right nodes."""
    lefts = [left for left in graph if graph[left]]
    best = max(product(*(graph[left] for left in lefts)), key=lambda rights: len(set(rights)))
    return {left: right for right, left in dict(zip(best, lefts)).items()}


def kuhn_dfs[N: (str, int)](graph: Mapping[N, Sequence[N]]) -> dict[N, N]:
    """Kuhn's algorithm with DFS: take a right node if it is free or its match can be rematched."""
    match: dict[N, N] = {}

    def try_augment(left: N, visited: set[N]) -> bool:
        for right in graph[left]:
            if right not in visited:
                visited.add(right)
                if right not in match or try_augment(match[right], visited):
                    match[right] = left
                    return True
        return False

    for left in graph:
        try_augment(left, set())
    return {left: right for right, left in match.items()}
