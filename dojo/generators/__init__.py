"""Every source of inputs: sequences, grids, graphs, trees, literals and mutation."""
