def brute_force(board: list[list[str]], word: str) -> bool:
    """Enumerate every simple path without pruning, and compare each with the word."""
    letters = {(r, c): letter for r, row in enumerate(board) for c, letter in enumerate(row)}

    def dfs(path: list[tuple[int, int]]) -> bool:
        if "".join(letters[cell] for cell in path) == word:
            return True
        r, c = path[-1]
        neighbors = (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
        return any(dfs([*path, cell]) for cell in neighbors if cell in letters and cell not in path)

    return any(dfs([start]) for start in letters)
