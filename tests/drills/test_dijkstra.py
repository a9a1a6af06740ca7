from itertools import pairwise
from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments, expect, is_close
from solutions.approaches.dijkstra import bellman_ford

from .support.cases import map_shape
from .support.networks import count_nodes_and_edges, get_nodes, is_valid_graph, small_graphs


def random_graph(n, seed):
    rng = Random(seed)
    return {a: {rng.randrange(n): rng.randrange(100) for _ in range(3)} for a in range(n)}


def path_graph(n):
    """A path of n edges, with shuffled node labels."""
    route = [0, *Random(0).sample(range(1, n), n - 1), n]
    return {a: {b: 1} for a, b in sorted(pairwise(route))}, 0, n


def decreasing_distances(n):
    """A graph of n nodes, half of them in the heap at once and each relaxed twice."""
    graph = {a: {a + 1: 1, n // 2 + a: n} for a in range(1, n // 2)}
    return graph | {0: {1: 1} | dict.fromkeys(range(n // 2 + 1, n + 1), 3 * n)}, 0, n


def stale_entries(n):
    """A graph of n nodes, where the distance to one high-degree node keeps decreasing."""
    graph = {a: {a + 1: 1, -1: 3 * n - 2 * a} for a in range(n // 2)}
    return graph | {-1: dict.fromkeys(range(n // 2 + 1, n + 1), 1)}, 0, n


def drop_target(graph, source, target):
    return graph, source


EDGE_CASES = {
    "a decrease-key": ({0: {1: 9, 2: 1, 3: 5}, 2: {1: 1}, 1: {3: 1}, 3: {4: 1}}, 0, 4),
    "nodes listed out of order": ({"s": {"b": 1}, "a": {"c": 1}, "b": {"a": 1}, "c": {}}, "s", "c"),
    "the first path found is not the shortest": (
        {"s": {"a": 5, "b": 1}, "b": {"a": 1}, "a": {"t": 1}},
        "s",
        "t",
    ),
    "a source without edges": ({"a": {"b": 1}, "c": {}}, "b", "b"),
    "an unknown target": ({"a": {"b": 1}}, "a", "z"),
    "a zero-weight cycle": ({0: {0: 0, 1: 0}, 1: {0: 0, 2: 0}}, 0, 2),
    "nodes 0 and -1 on the path": ({1: {0: 1}, 0: {-1: 1}, -1: {2: 1}}, 1, 2),
    "an empty name on the path": ({"a": {"": 1}, "": {"b": 1}}, "a", "b"),
    "fractional weights": ({0: {1: 0.5, 2: 0.875}, 1: {2: 0.25}}, 0, 2),
    "tiny weights": ({0: {2: 3e-13, 1: 1e-13}, 1: {2: 1e-13}}, 0, 2),
    "huge weights": ({0: {1: 1e30}, 1: {2: 1e30}}, 0, 2),
    "ties everywhere": ({a: {a // 2 * 2 + 2: 1, a // 2 * 2 + 3: 1} for a in range(60)}, 0, 60),
}
RANDOM_CASES = [(random_graph(n, seed), 0, n - 1) for n in (8, 16, 40) for seed in range(5)]
SHAPES = [path_graph, decreasing_distances, stale_entries]


class TestDistances(Drill):
    inputs = arguments(small_graphs(6), st.just(0))
    oracle = bellman_ford
    tolerance = 1e-9
    edges = {name: drop_target(*case) for name, case in EDGE_CASES.items()}
    malformed = {"a negative weight": ({0: {1: -0.5}}, 0), "an unknown source": ({1: {2: 1}}, 0)}
    time = Budget(
        on=[map_shape(s, drop_target) for s in SHAPES],
        sizes=(100, 1600),
        variables=count_nodes_and_edges,
    )
    large = {map_shape(path_graph, drop_target): 10_000}

    def samples(self):
        return (drop_target(*case) for case in RANDOM_CASES)

    def allows(self, graph, source):
        return source in get_nodes(graph) and is_valid_graph(graph)


class TestShortestPath(Drill):
    inputs = arguments(small_graphs(6), st.just(0), st.integers(0, 5))
    edges = EDGE_CASES
    time = Budget(on=SHAPES, sizes=(100, 1600), variables=count_nodes_and_edges)
    large = {path_graph: 10_000}

    def samples(self):
        return RANDOM_CASES

    def allows(self, graph, source, target):
        is_valid = source in get_nodes(graph) and is_valid_graph(graph)
        return is_valid and type(target) is type(source)

    def check(self, result, graph, source, target):
        expected = self.reference(graph, source, target)
        if expected is None:
            expect(result, None, "the target cannot be reached")
            return
        assert result is not None, f"there is a path, of cost {expected[0]}"
        cost, path = result
        assert is_close(cost, expected[0]), f"the shortest distance is {expected[0]}"
        assert [*path[:1], *path[-1:]] == [source, target], "it must run from source to target"
        assert all(b in graph.get(a, {}) for a, b in pairwise(path)), "the path uses a missing edge"
        path_weight = sum(graph[a][b] for a, b in pairwise(path))
        assert path_weight <= expected[0] * (1 + 1e-9), "a shorter path exists"
