"""Pacific Atlantic water flow.

Budget: O(rows·cols) time.
"""


def pacific_atlantic(heights: list[list[int]]) -> list[list[int]]:
    """Return each [row, col] that drains into both oceans, in any order.

    The Pacific borders the top and left edges, and the Atlantic the bottom
    and right. Water flows up, down, left or right to a cell of equal or lower
    height, and from an edge cell into the adjacent ocean.

    Constraints:
    - 1 <= rows, cols <= 200
    - 0 <= heights[row][col] <= 100,000

    >>> pacific_atlantic([[1, 2, 3], [2, 5, 1]])
    [[0, 2], [1, 0], [1, 1]]
    """
    raise NotImplementedError
