def brute_force(board: list[list[str]]) -> None:
    """From every "O", run a separate DFS to find out whether it reaches the border."""
    rows, cols = len(board), len(board[0])

    def reaches_border(r: int, c: int, visited: set[tuple[int, int]]) -> bool:
        if board[r][c] == "X" or (r, c) in visited:
            return False
        if r in (0, rows - 1) or c in (0, cols - 1):
            return True
        visited.add((r, c))
        neighbors = (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
        return any(reaches_border(*neighbor, visited) for neighbor in neighbors)

    cells = [(r, c) for r in range(rows) for c in range(cols)]
    surrounded = [(r, c) for r, c in cells if not reaches_border(r, c, set())]
    for r, c in surrounded:
        board[r][c] = "X"
