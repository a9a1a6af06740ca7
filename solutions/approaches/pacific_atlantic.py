def brute_force(heights: list[list[int]]) -> list[list[int]]:
    """Run a separate DFS downhill from every cell, and check which oceans it reaches."""
    rows, cols = len(heights), len(heights[0])

    def can_reach_both(start: tuple[int, int]) -> bool:
        visited, stack = {start}, [start]
        while stack:
            row, col = stack.pop()
            for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                if 0 <= r < rows and 0 <= c < cols and (r, c) not in visited:
                    if heights[r][c] <= heights[row][col]:
                        visited.add((r, c))
                        stack.append((r, c))
        pacific = any(r == 0 or c == 0 for r, c in visited)
        return pacific and any(r == rows - 1 or c == cols - 1 for r, c in visited)

    return [[r, c] for r in range(rows) for c in range(cols) if can_reach_both((r, c))]
