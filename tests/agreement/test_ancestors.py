import networkx as nx
import pytest

from solutions.ancestors import Tree

from ..drills.test_ancestors import random_pairs, random_tree


@pytest.mark.parametrize("reach", [1, 3, 30])
def test_ancestors_agree_with_networkx(reach):
    parents = random_tree(300, reach)
    ours = Tree(parents)
    theirs = nx.DiGraph((up, node) for node, up in enumerate(parents) if up is not None)
    pairs = random_pairs(300, 200)
    lowest = dict(nx.tree_all_pairs_lowest_common_ancestor(theirs, pairs=pairs))
    for a, b in pairs:
        assert ours.lowest_common_ancestor(a, b) == lowest[a, b]
        assert ours.is_ancestor(a, b) == nx.has_path(theirs, a, b)
