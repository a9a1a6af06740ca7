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
    raise NotImplementedError
