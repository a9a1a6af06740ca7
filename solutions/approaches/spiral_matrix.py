def direction_simulation(matrix: list[list[int]]) -> list[int]:
    """Follow a direction vector, and turn clockwise at a boundary or a visited cell."""
    unvisited = {(r, c) for r in range(len(matrix)) for c in range(len(matrix[0]))}
    order = []
    r, c, dr, dc = 0, 0, 0, 1
    while unvisited:
        unvisited.remove((r, c))
        order.append(matrix[r][c])
        if (r + dr, c + dc) not in unvisited:
            dr, dc = dc, -dr
        r, c = r + dr, c + dc
    return order
