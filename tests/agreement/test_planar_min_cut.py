import networkx as nx
import numpy as np
import pytest

from solutions.planar_min_cut import planar_min_cut


@pytest.mark.parametrize("rows, columns", [(1, 5), (5, 1), (2, 2), (4, 9), (11, 6)])
def test_agrees_with_networkx(rows, columns):
    rng = np.random.default_rng(0)
    for _ in range(10):
        across = rng.integers(9, size=(rows, columns - 1)) ** 4
        down = rng.integers(9, size=(rows - 1, columns)) ** 4
        grid = nx.Graph()
        for (r, c), cost in np.ndenumerate(across):
            grid.add_edge((r, c), (r, c + 1), capacity=cost)
        for (r, c), cost in np.ndenumerate(down):
            grid.add_edge((r, c), (r + 1, c), capacity=cost)
        expected = nx.minimum_cut_value(grid, (0, 0), (rows - 1, columns - 1))
        assert planar_min_cut(across.tolist(), down.tolist()) == expected
