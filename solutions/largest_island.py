"""Making a large island.

Budget: O(n²) time, for an n × n grid.
"""

from collections import Counter

type Cell = tuple[int, int]


def largest_island(grid: list[list[int]]) -> int:
    """Return the largest island area after changing at most one 0 to 1.

    An island is a maximal group of land cells connected horizontally or
    vertically, and its area is its number of cells.

    Constraints:
    - 1 <= n <= 500
    - Each cell is 0 (water) or 1 (land).

    >>> largest_island([[1, 1, 0],
    ...                 [1, 0, 1],
    ...                 [0, 0, 1]])
    6
    """
    n = len(grid)
    land = {(r, c) for r in range(n) for c in range(n) if grid[r][c] == 1}
    water = [(r, c) for r in range(n) for c in range(n) if grid[r][c] == 0]

    label: dict[Cell, Cell] = {}  # an island is labeled by the cell at which its DFS starts
    while land:
        start = land.pop()
        stack = [start]
        while stack:
            cell = stack.pop()
            label[cell] = start
            for neighbor in _get_neighbors(cell):
                if neighbor in land:
                    land.remove(neighbor)
                    stack.append(neighbor)
    area = Counter(label.values())

    def compute_merged_area(cell: Cell) -> int:
        # A set, since one island may touch the cell on several sides.
        islands = {label[neighbor] for neighbor in _get_neighbors(cell) if neighbor in label}
        return 1 + sum(area[island] for island in islands)

    return max(map(compute_merged_area, water), default=n * n)


def _get_neighbors(cell: Cell) -> list[Cell]:
    row, col = cell
    return [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]
