"""Making a large island.

Budget: O(n²) time, for an n × n grid.
"""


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
    raise NotImplementedError
