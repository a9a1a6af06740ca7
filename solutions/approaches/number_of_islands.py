from collections import deque


def brute_force(grid: list[list[str]]) -> int:
    """Run a separate DFS from every land cell, and count the distinct islands."""
    land = {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell == "1"}

    def find_island(start: tuple[int, int]) -> frozenset[tuple[int, int]]:
        island, stack = {start}, [start]
        while stack:
            r, c = stack.pop()
            neighbors = ({(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)} & land) - island
            island |= neighbors
            stack.extend(neighbors)
        return frozenset(island)

    return len({find_island(cell) for cell in land})


def bfs(grid: list[list[str]]) -> int:
    """Start a BFS at each unvisited land cell, and count the searches."""
    rows, cols = len(grid), len(grid[0])
    visited = set()

    def visit_island(start: tuple[int, int]) -> None:
        visited.add(start)
        queue = deque([start])
        while queue:
            row, col = queue.popleft()
            for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                if 0 <= r < rows and 0 <= c < cols and grid[r][c] == "1" and (r, c) not in visited:
                    visited.add((r, c))
                    queue.append((r, c))

    islands = 0
    for row in range(rows):
        for col in range(cols):
            if grid[row][col] == "1" and (row, col) not in visited:
                islands += 1
                visit_island((row, col))
    return islands


def recursive_dfs(grid: list[list[str]]) -> int:
    """Start a recursive DFS at each land cell, overwriting visited land with water."""
    rows, cols = len(grid), len(grid[0])

    def dfs(row: int, col: int) -> None:
        if 0 <= row < rows and 0 <= col < cols and grid[row][col] == "1":
            grid[row][col] = "0"
            for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                dfs(r, c)

    islands = 0
    for row in range(rows):
        for col in range(cols):
            if grid[row][col] == "1":
                islands += 1
                dfs(row, col)
    return islands
