import networkx as nx
import pytest

from solutions.dijkstra import distances

from ..drills.test_dijkstra import random_graph


@pytest.mark.parametrize("seed", range(10))
def test_distances_agree_with_networkx(seed):
    graph = random_graph(200, seed)
    theirs = nx.DiGraph()
    theirs.add_weighted_edges_from((a, b, w) for a in graph for b, w in graph[a].items())
    assert distances(graph, 0) == nx.single_source_dijkstra_path_length(theirs, 0)
