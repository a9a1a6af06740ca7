"""Maximum bipartite matching (二分图最大匹配).

A bipartite graph maps each left node to its neighbors on the right.

- Nodes are all `str` or all `int`. Left node 0 and right node 0 are distinct.
- Do not modify the graph.

Budget: O(V·E) time, for V nodes and E edges.
"""

from collections.abc import Mapping, Sequence


def maximum_matching[N: (str, int)](graph: Mapping[N, Sequence[N]]) -> dict[N, N]:
    """Return any maximum matching, as a dict from left node to right node.

    No node is in two pairs. Omit unmatched left nodes.

    >>> maximum_matching({"Ann": ["cook", "drive"], "Bo": ["cook"]})
    {'Ann': 'drive', 'Bo': 'cook'}
    >>> len(maximum_matching({0: [0], 1: [0], 2: []}))
    1
    """
    right_of: dict[N, N] = {}
    left_of: dict[N, N] = {}
    # Kuhn's algorithm. One search per node is enough: a failed search cannot succeed later.
    for start in graph:
        for left, right in _find_augmenting_path(graph, start, right_of, left_of):
            right_of[left], left_of[right] = right, left
    return right_of


def _find_augmenting_path[N: (str, int)](
    graph: Mapping[N, Sequence[N]], start: N, right_of: dict[N, N], left_of: dict[N, N]
) -> list[tuple[N, N]]:
    """Return the edges to match along an augmenting path from `start`, or [] if none exists."""
    parent: dict[N, N] = {}
    queue = [start]
    for left in queue:  # BFS over alternating paths
        for right in graph[left]:
            if right in parent:
                continue
            parent[right] = left
            if right in left_of:
                queue.append(left_of[right])  # follow the matched edge
                continue
            # An unmatched right node: trace the augmenting path back to `start`.
            pairs = [(left, right)]
            while left != start:
                right = right_of[left]
                left = parent[right]
                pairs.append((left, right))
            return pairs
    return []
