import networkx as nx
import pytest

from solutions.bipartite_matching import maximum_matching

from ..drills.test_bipartite_matching import random_graph


@pytest.mark.parametrize("seed", range(10))
def test_sizes_agree_with_networkx(seed):
    graph = random_graph(200, seed)
    theirs = nx.Graph((left, f"right {right}") for left in graph for right in graph[left])
    both_ways = nx.bipartite.hopcroft_karp_matching(theirs, top_nodes=graph)
    assert 2 * len(maximum_matching(graph)) == len(both_ways)
