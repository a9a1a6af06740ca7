import networkx as nx
import pytest

from solutions.horse_race import best_score

from ..drills.test_horse_race import random_speeds


@pytest.mark.parametrize("n", range(1, 16))
def test_the_score_agrees_with_a_matching_by_networkx(n):
    ours, theirs = random_speeds(n, max_speed=6)
    graph = nx.Graph()
    for i, a in enumerate(ours):
        graph.add_weighted_edges_from((i, n + j, (a > b) - (a < b)) for j, b in enumerate(theirs))
    matching = nx.max_weight_matching(graph, maxcardinality=True)
    assert best_score(ours, theirs) == sum(graph.edges[race]["weight"] for race in matching)
