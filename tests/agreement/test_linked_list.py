from random import Random

import pytest
from sympy.ntheory.generate import cycle_length

from solutions.linked_list import Node, cycle_start


@pytest.mark.parametrize("seed", range(10))
def test_the_cycle_starts_where_sympy_says(seed):
    following = Random(seed).choices(range(200), k=200)
    nodes = [Node(value) for value in range(200)]
    for node, value in zip(nodes, following):
        node.next = nodes[value]
    length, _ = next(cycle_length(following.__getitem__, 0))
    walk = [0]
    while len(walk) <= length or walk[-1] != walk[-1 - length]:
        walk.append(following[walk[-1]])
    assert cycle_start(nodes[0]) is nodes[walk[-1]]
