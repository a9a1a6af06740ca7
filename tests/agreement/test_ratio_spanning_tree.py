import networkx as nx
import pytest

from solutions.ratio_spanning_tree import best_ratio_tree

from ..drills.test_ratio_spanning_tree import get_ratio, random_graph


def test_ratios_agree_with_every_tree_that_networkx_lists():
    trees = [tree.edges for tree in nx.SpanningTreeIterator(nx.complete_graph(5))]
    for seed in range(20):
        country = random_graph(5, seed)
        best = min(get_ratio(roads, *country) for roads in trees)
        assert best_ratio_tree(*country)[0] == pytest.approx(best)
