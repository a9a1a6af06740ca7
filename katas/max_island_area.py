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
    raise NotImplementedError
