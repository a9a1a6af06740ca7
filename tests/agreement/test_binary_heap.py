from random import Random

import pytest
from networkx.utils import PairingHeap

from solutions.binary_heap import heapify, pop, push


@pytest.mark.parametrize("seed", range(5))
def test_pops_agree_with_networkx(seed):
    items = Random(seed).sample(range(1000), 300)
    ours, theirs = items[:100], PairingHeap()
    heapify(ours)
    for item in ours:
        theirs.insert(item, item)
    for item in items[100:]:
        push(ours, item)
        theirs.insert(item, item)
        assert pop(ours) == theirs.pop()[1]
