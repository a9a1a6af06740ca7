"""Directed graphs that are given as a list of `[tail, head, weight]`."""

from itertools import permutations

from hypothesis import strategies as st


@st.composite
def weighted_edges(draw, nodes, weights, min_size, max_size):
    pairs = st.sampled_from(list(permutations(nodes, 2)))
    chosen = draw(st.lists(pairs, unique=True, min_size=min_size, max_size=max_size))
    return [[a, b, draw(weights)] for a, b in chosen]


def are_weighted_edges(edges, nodes, weights):
    """Return whether `edges` are within `nodes` and `weights`, with no self-loop or duplicate."""
    in_range = all(a in nodes and b in nodes and weight in weights for a, b, weight in edges)
    return in_range and len({(a, b) for a, b, _ in edges if a != b}) == len(edges)
