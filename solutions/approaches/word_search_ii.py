def backtracking_per_word(board: list[list[str]], words: list[str]) -> list[str]:
    """For each word, run a separate backtracking search from every cell."""
    letters = {(r, c): letter for r, row in enumerate(board) for c, letter in enumerate(row)}

    def dfs(suffix: str, cell: tuple[int, int], visited: set[tuple[int, int]]) -> bool:
        if cell in visited or letters.get(cell) != suffix[0]:
            return False
        r, c = cell
        neighbors = (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
        return len(suffix) == 1 or any(
            dfs(suffix[1:], neighbor, visited | {cell}) for neighbor in neighbors
        )

    return [word for word in words if any(dfs(word, cell, set()) for cell in letters)]
