"""Maximum area of an island.

Budget: O(rows·cols) time.
"""


def max_island_area(grid: list[list[int]]) -> int:
    """Return the number of cells in the largest island, or 0 if there is none.

    An island is a maximal group of land cells connected horizontally or
    vertically.

    Constraints:
    - 1 <= rows, cols <= 50
    - Each cell is 0 (water) or 1 (land).

    >>> max_island_area([[1, 1, 0, 1],
    ...                  [0, 1, 0, 1],
    ...                  [1, 0, 0, 0]])
    3
    """
    unvisited = {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell == 1}
    max_area = 0
    while unvisited:
        area = 0
        stack = [unvisited.pop()]  # iterative DFS visits one whole island
        while stack:
            row, col = stack.pop()
            area += 1
            for neighbor in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                if neighbor in unvisited:  # false outside the grid: no bounds check
                    unvisited.remove(neighbor)
                    stack.append(neighbor)
        max_area = max(max_area, area)
    return max_area
