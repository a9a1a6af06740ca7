from itertools import combinations, permutations
from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill
from solutions.approaches.network_delay import bellman_ford

from .support.weighted_edges import are_weighted_edges, weighted_edges


@st.composite
def draw_network(draw):
    n = draw(st.integers(2, 5))
    times = draw(weighted_edges(range(1, n + 1), st.integers(0, 9), n - 1, 3 * n))
    return times, n, draw(st.integers(1, n))


def long_shortest_path(n):
    """A complete graph whose fast edges form one long path, listed from its end."""
    pairs = permutations(range(1, n + 1), 2)
    return [[u, v, 1 if v == u - 1 else 100] for u, v in pairs], n, n


def repeated_improvements(n):
    """A dense acyclic graph in which paths with more edges are faster."""
    return [[u, v, min(2 * (v - u) - 1, 100)] for u, v in combinations(range(1, n + 1), 2)], n, 1


def random_weights(n):
    """A complete graph with random weights."""
    rng = Random(n)
    return [[u, v, rng.randint(1, 100)] for u, v in permutations(range(1, n + 1), 2)], n, 1


def sparse_path(n):
    """A single path through all the nodes."""
    return [[u, u + 1, 1] for u in range(1, n)], n, 1


def path_with_skip_edges(n):
    """A sparse graph with exponentially many paths."""
    return [[u, v, 1] for u in range(1, n) for v in (u + 1, u + 2) if v <= n], n, 1


def star(n):
    """An edge from the source to every other node."""
    return [[1, v, v] for v in range(2, n + 1)], n, 1


def get_variables(times, n, k):
    return {"V": n, "E": len(times)}


class TestNetworkDelay(Drill):
    inputs = draw_network()
    oracle = bellman_ford
    edges = {
        "an edge is directed": ([[1, 2, 1]], 2, 2),
        "a node without edges": ([[1, 2, 1]], 3, 1),
        "a zero-weight cycle": ([[1, 2, 0], [2, 1, 0]], 2, 1),
        "signals travel in parallel": ([[1, 2, 3], [1, 3, 5]], 3, 1),
        "a node is reached again sooner": ([[1, 2, 9], [1, 3, 1], [3, 2, 1], [2, 4, 1]], 4, 1),
        "the maximum delay": ([[i + 1, i, 100] for i in range(1, 100)], 100, 100),
    }
    # Bellman-Ford exceeds the budget only on dense graphs, which is a remark.
    time = [
        Budget(
            on=[path_with_skip_edges],
            worst_case=[long_shortest_path, repeated_improvements],
            advice="Dijkstra's algorithm relaxes each edge only once.",
            sizes=(6, 76),
            variables=get_variables,
            slack=2,
        ),
        Budget(on=[random_weights], sizes=(6, 48), variables=get_variables, slack=10),
        Budget(on=[sparse_path, star], sizes=(6, 96), variables=get_variables),
    ]
    best_time = "E log V"

    def samples(self):
        for times, n, k in map(random_weights, range(6, 16)):
            yield Random(0).sample(times, 4 * n), n, k

    def allows(self, times, n, k):
        return (
            1 <= k <= n <= 100
            and 1 <= len(times) <= 6000
            and are_weighted_edges(times, range(1, n + 1), range(101))
        )
