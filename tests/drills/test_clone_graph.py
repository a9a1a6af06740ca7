from itertools import combinations, pairwise

from dojo.drill import Budget, Drill
from dojo.drill.nodes import Node, find_reachable_nodes, is_node

from .support.edge_lists import draw_graph, make_random_tree, path


def build_graph(n, edges):
    """Return node 1 of the graph with `edges`, which index its nodes from 0 to n - 1."""
    nodes = [Node(i + 1) for i in range(n)]
    for a, b in edges:
        nodes[a].neighbors.append(nodes[b])
        nodes[b].neighbors.append(nodes[a])
    return nodes[0]


def build_connected_graph(n, edges):
    """Like `build_graph`, with a path through all the nodes added."""
    return build_graph(
        n, edges + [edge for edge in path(n)[1] if sorted(edge) not in map(sorted, edges)]
    )


def get_nodes(node):
    return find_reachable_nodes([node])[0]


def get_adjacency(node):
    return sorted((each.val, sorted(n.val for n in each.neighbors)) for each in get_nodes(node))


def count_nodes_and_edges(node):
    nodes = get_nodes(node)
    return {"V": len(nodes), "E": sum(len(each.neighbors) for each in nodes) // 2}


def long_path(n):
    """A path graph."""
    return build_graph(*path(n))


def path_with_skip_edges(n):
    """A sequence of nodes, each adjacent to the next two."""
    return build_graph(n, [(a, b) for a in range(n) for b in (a + 1, a + 2) if b < n])


def complete(n):
    """A complete graph."""
    return build_graph(n, combinations(range(n), 2))


class TestCloneGraph(Drill):
    inputs = draw_graph().map(lambda case: build_connected_graph(*case))
    edges = {
        "empty graph": None,
        "one node": build_graph(1, []),
        "a cycle of four nodes": build_graph(4, [(0, 1), (1, 2), (2, 3), (3, 0)]),
        "a complete graph": complete(5),
    }
    time = [
        Budget(
            on=[long_path, path_with_skip_edges], sizes=(4, 100), variables=count_nodes_and_edges
        ),
        Budget(on=[complete], sizes=(5, 40), variables=count_nodes_and_edges),
    ]

    def samples(self):
        return [build_graph(*make_random_tree(n)) for n in (10, 20)]

    def outcome(self, run):
        """Return the copy's adjacency list, by node value."""
        if not is_node(run.result):
            return run.result
        originals = set(map(id, get_nodes(run.after[0])))
        shared = [node.val for node in get_nodes(run.result) if id(node) in originals]
        assert not shared, f"the copy and the original share node {shared[0]}"
        adjacency = get_adjacency(run.result)
        duplicates = [a for (a, _), (b, _) in pairwise(adjacency) if a == b]
        assert not duplicates, f"node {duplicates[0]} is copied more than once"
        assert run.result.val == 1, f"it returns the copy of node {run.result.val}, not of node 1"
        return dict(adjacency)

    def allows(self, node):
        adjacency = get_adjacency(node)
        directed_edges = [(a, b) for a, neighbors in adjacency for b in neighbors]
        return (
            (node is None or node.val == 1)
            and [val for val, _ in adjacency] == list(range(1, len(adjacency) + 1))
            and len(adjacency) <= 100
            and directed_edges == sorted({(b, a) for a, b in directed_edges if a != b})
        )
