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
    raise NotImplementedError
