from random import Random

import networkx as nx
import pytest

from solutions.max_flow import max_flow, min_cut

from ..drills.test_max_flow import get_cut_capacity


@pytest.mark.parametrize("seed", range(8))
def test_flows_and_cuts_agree_with_networkx(seed):
    rng = Random(seed)
    network = {a: {rng.randrange(60): rng.randrange(50) for _ in range(6)} for a in range(60)}
    theirs = nx.DiGraph((a, b, {"capacity": c}) for a in network for b, c in network[a].items())
    value = nx.maximum_flow_value(theirs, 0, 1)
    assert max_flow(network, 0, 1)[0] == value
    assert get_cut_capacity(min_cut(network, 0, 1), network) == value
