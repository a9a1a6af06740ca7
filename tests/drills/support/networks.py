"""Weighted graphs as adjacency maps: {node: {neighbor: weight}}."""

from math import inf

from hypothesis import strategies as st


def small_graphs(n):
    """A strategy for small graphs on the nodes 0 to n - 1, in which 0 and 1 always appear."""
    nodes = st.integers(0, n - 1)
    edges = st.lists(st.tuples(nodes, nodes, st.integers(0, 9)), max_size=2 * n + 2)
    return edges.map(lambda edges: {0: {}, 1: {}} | build_graph(edges))


def build_graph(edges):
    graph = {}
    for a, b, weight in edges:
        graph.setdefault(a, {})[b] = weight
    return graph


def get_nodes(graph):
    return set(graph).union(*graph.values())


def is_valid_graph(graph):
    """Whether the nodes are all str or all int, and the weights are finite and non-negative."""
    weights = (weight for edges in graph.values() for weight in edges.values())
    node_types = set(map(type, get_nodes(graph)))
    return node_types in ({str}, {int}) and all(0 <= weight < inf for weight in weights)


def count_nodes_and_edges(graph, *_):
    return {"V": len(get_nodes(graph)), "E": sum(map(len, graph.values()))}
