"""Number of islands.

Budget: O(rows·cols) time.
"""


def number_of_islands(grid: list[list[str]]) -> int:
    """Return the number of islands, where "1" is land and "0" is water.

    An island is a maximal group of land cells connected horizontally or
    vertically. Everything outside the grid is water.

    Constraints:
    - 1 <= rows, cols <= 300

    >>> number_of_islands([["1", "1", "0"],
    ...                    ["0", "0", "1"],
    ...                    ["1", "0", "1"]])
    3
    """
    unvisited = {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell == "1"}
    islands = 0
    while unvisited:
        islands += 1
        stack = [unvisited.pop()]  # iterative DFS visits one whole island
        while stack:
            row, col = stack.pop()
            for neighbor in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                if neighbor in unvisited:  # false outside the grid: no bounds check
                    unvisited.remove(neighbor)
                    stack.append(neighbor)
    return islands
