def recursive_dfs(grid: list[list[int]]) -> int:
    """A cell's DFS returns 1 plus the areas that its four neighbors return."""
    rows, cols = len(grid), len(grid[0])
    visited: set[tuple[int, int]] = set()

    def dfs(r: int, c: int) -> int:
        if not (0 <= r < rows and 0 <= c < cols) or grid[r][c] == 0 or (r, c) in visited:
            return 0
        visited.add((r, c))
        return 1 + dfs(r - 1, c) + dfs(r + 1, c) + dfs(r, c - 1) + dfs(r, c + 1)

    return max(dfs(r, c) for r in range(rows) for c in range(cols))
