from itertools import combinations
from random import Random

import networkx as nx
import pytest

from solutions.connect_points import connect_points
from solutions.count_components import count_components
from solutions.course_schedule import course_schedule
from solutions.graph_valid_tree import graph_valid_tree
from solutions.minimum_height_trees import minimum_height_trees
from solutions.network_delay import network_delay

pytestmark = pytest.mark.parametrize("seed", range(10))


def listed(graph):
    return len(graph), [list(edge) for edge in graph.edges]


def test_components_agree_with_networkx(seed):
    graph = nx.gnm_random_graph(200, 150, seed)
    assert count_components(*listed(graph)) == nx.number_connected_components(graph)


def test_trees_agree_with_networkx(seed):
    for graph in nx.gnm_random_graph(30, 29, seed), nx.random_labeled_tree(30, seed=seed):
        assert graph_valid_tree(*listed(graph)) == nx.is_tree(graph)


def test_schedules_agree_with_networkx(seed):
    graph = nx.gnm_random_graph(100, 60 + 10 * seed, seed, directed=True)
    assert course_schedule(*listed(graph)) == nx.is_directed_acyclic_graph(graph)


def test_best_roots_agree_with_networkx(seed):
    tree = nx.random_labeled_tree(100, seed=seed)
    assert sorted(minimum_height_trees(*listed(tree))) == sorted(nx.center(tree))


def test_network_delays_agree_with_networkx(seed):
    graph, rng = nx.gnm_random_graph(40, 240, seed, directed=True), Random(seed)
    graph.add_weighted_edges_from([(u, v, rng.randint(0, 100)) for u, v in graph.edges])
    times = [[u + 1, v + 1, weight] for u, v, weight in graph.edges(data="weight")]
    dist = nx.single_source_dijkstra_path_length(graph, 0)
    assert network_delay(times, 40, 1) == (max(dist.values()) if len(dist) == 40 else -1)


def test_spanning_tree_costs_agree_with_networkx(seed):
    points = [divmod(cell, 100) for cell in Random(seed).sample(range(10_000), 30)]
    graph = nx.Graph()
    for a, b in combinations(points, 2):
        graph.add_edge(a, b, weight=abs(a[0] - b[0]) + abs(a[1] - b[1]))
    assert connect_points(points) == nx.minimum_spanning_tree(graph).size("weight")
