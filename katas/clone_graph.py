"""Clone a graph.

Budget: O(V + E) time, for V nodes and E edges.

Off limits: `copy.deepcopy`, `pickle`.
"""

from dataclasses import dataclass, field


@dataclass(eq=False)
class Node:
    val: int = 0
    neighbors: list[Node] = field(default_factory=list)


def clone_graph(node: Node | None) -> Node | None:
    """Return the copy of `node` in a deep copy of its graph.

    Constraints:
    - The graph is connected and undirected, with no self-loops or duplicate
      edges.
    - It has 0 to 100 nodes, whose values are 1, 2, 3 and so on.
    - `node` has the value 1, or is None if the graph is empty.

    >>> one, two = Node(1), Node(2)
    >>> one.neighbors, two.neighbors = [two], [one]
    >>> copy = clone_graph(one)
    >>> copy is one, copy.neighbors[0].val
    (False, 2)
    """
    raise NotImplementedError
