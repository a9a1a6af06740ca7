from functools import cache


def brute_force(matrix: list[list[int]]) -> int:
    """Follow every increasing path from every cell, by DFS."""
    rows, cols = len(matrix), len(matrix[0])

    def longest_from(r: int, c: int) -> int:
        length = 1
        for nr, nc in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= nr < rows and 0 <= nc < cols and matrix[nr][nc] > matrix[r][c]:
                length = max(length, 1 + longest_from(nr, nc))
        return length

    return max(longest_from(r, c) for r in range(rows) for c in range(cols))


def top_down_memoization(matrix: list[list[int]]) -> int:
    """Memoize the DFS on the cell; an increasing path has no cycle, so it needs no visited set."""
    rows, cols = len(matrix), len(matrix[0])

    @cache
    def longest_from(r: int, c: int) -> int:
        length = 1
        for nr, nc in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= nr < rows and 0 <= nc < cols and matrix[nr][nc] > matrix[r][c]:
                length = max(length, 1 + longest_from(nr, nc))
        return length

    return max(longest_from(r, c) for r in range(rows) for c in range(cols))
