def simulation(grid: list[list[int]]) -> int:
    """Each minute, scan the whole grid for fresh oranges adjacent to rotten ones."""
    state = {(r, c): cell for r, row in enumerate(grid) for c, cell in enumerate(row)}
    minutes = 0
    while 1 in state.values():
        rotting = [
            (r, c)
            for (r, c), cell in state.items()
            if cell == 1 and 2 in map(state.get, [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)])
        ]
        if not rotting:
            return -1
        for position in rotting:
            state[position] = 2
        minutes += 1
    return minutes
