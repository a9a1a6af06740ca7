def brute_force(grid: list[list[int]]) -> int:
    """Treat each water cell in turn as land, and measure its island with a new DFS."""
    n = len(grid)

    def measure_area(start: tuple[int, int]) -> int:
        visited, stack = {start}, [start]
        while stack:
            row, col = stack.pop()
            for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                if 0 <= r < n and 0 <= c < n and grid[r][c] == 1 and (r, c) not in visited:
                    visited.add((r, c))
                    stack.append((r, c))
        return len(visited)

    water = [(r, c) for r in range(n) for c in range(n) if grid[r][c] == 0]
    return max(map(measure_area, water), default=n * n)
