"""Graphs that are given as `(n, edges)`, with the nodes 0 to n - 1."""

from itertools import combinations
from random import Random

from hypothesis import strategies as st

from dojo.drill import MAX_CACHED_INT
from dojo.drill.shapes import build_path_edges


@st.composite
def draw_graph(draw):
    """Undirected graphs, with about as many edges as nodes."""
    n = draw(st.integers(1, 7))
    if n == 1:
        return 1, []
    pairs = st.sampled_from(list(combinations(range(n), 2)))
    edges = draw(st.lists(pairs, unique=True, max_size=n + 1))
    return n, [[b, a] if draw(st.booleans()) else [a, b] for a, b in edges]


@st.composite
def draw_tree(draw):
    n = draw(st.integers(1, 8))
    label = draw(st.permutations(range(n)))
    edges = [[label[draw(st.integers(0, i - 1))], label[i]] for i in range(1, n)]
    return n, draw(st.permutations(edges))


def shuffle_graph(n, edges):
    """Return the same undirected graph, with its labels and edges shuffled."""
    rng = Random(n)
    label = rng.sample(range(n), n)
    edges = [rng.sample([label[a], label[b]], 2) for a, b in edges]
    return n, rng.sample(edges, len(edges))


def path(n):
    """A path graph."""
    return n, [list(edge) for edge in build_path_edges(n)]


def shuffled_path(n):
    """A path graph, with its labels and edges shuffled."""
    return shuffle_graph(*path(n))


def make_random_tree(n):
    """A random tree."""
    rng = Random(n)
    return shuffle_graph(n, [[rng.randrange(i), i] for i in range(1, n)])


def comb(n):
    """A long path, followed by one leaf edge for each of its nodes."""
    length = n // 2
    # Both edge directions occur, so a naive union-find gets deep whichever root it keeps.
    spine = [[i - 1, i] if i < length // 2 else [i, i - 1] for i in range(1, length)]
    return n, spine + [[i % length, i] for i in range(length, n)]


def are_node_pairs(n, edges):
    return all(len(edge) == 2 and all(0 <= node < n for node in edge) for edge in edges)


def is_simple(n, edges):
    """Return whether `edges` are pairs of nodes below `n`, with no self-loop or duplicate."""
    return (
        are_node_pairs(n, edges)
        and all(a != b for a, b in edges)
        and len(set(map(frozenset, edges))) == len(edges)
    )


def count_nodes_and_edges(n, edges):
    return {"V": n, "E": len(edges)}


def make_uncached_triangle():
    """A path and a triangle, with n - 1 edges in all. The triangle's ints are not cached."""
    first = MAX_CACHED_INT + 1
    triangle = [[first + i, first + (i + 1) % 3] for i in range(3)]
    return first + 3, path(first)[1] + triangle
