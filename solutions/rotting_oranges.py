"""Rotting oranges.

Budget: O(rows·cols) time.
"""


def rotting_oranges(grid: list[list[int]]) -> int:
    """Return the minutes until no orange is fresh, or -1 if impossible.

    Each minute, every fresh orange that is horizontally or vertically
    adjacent to a rotten one becomes rotten.

    Constraints:
    - 1 <= rows, cols <= 10
    - Each cell is 0 (empty), 1 (fresh) or 2 (rotten).

    >>> rotting_oranges([[2, 1, 0], [0, 1, 1]])
    3
    >>> rotting_oranges([[2, 0, 1]])
    -1
    """
    cells = [(r, c) for r in range(len(grid)) for c in range(len(grid[r]))]
    fresh = {(r, c) for r, c in cells if grid[r][c] == 1}
    frontier = [(r, c) for r, c in cells if grid[r][c] == 2]
    minutes = 0
    while fresh and frontier:  # multi-source BFS, one level per minute
        next_frontier = []
        for row, col in frontier:
            for neighbor in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                if neighbor in fresh:
                    fresh.remove(neighbor)
                    next_frontier.append(neighbor)
        frontier = next_frontier
        minutes += 1
    return -1 if fresh else minutes
