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
    rows, cols = len(heights), len(heights[0])

    def find_reachable(sources: list[tuple[int, int]]) -> set[tuple[int, int]]:
        """Multi-source DFS against the flow: move only to cells at least as high."""
        visited, stack = set(sources), list(sources)
        while stack:
            row, col = stack.pop()
            for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                if 0 <= r < rows and 0 <= c < cols and (r, c) not in visited:
                    if heights[r][c] >= heights[row][col]:
                        visited.add((r, c))
                        stack.append((r, c))
        return visited

    cells = [(r, c) for r in range(rows) for c in range(cols)]
    pacific = find_reachable([(r, c) for r, c in cells if r == 0 or c == 0])
    atlantic = find_reachable([(r, c) for r, c in cells if r == rows - 1 or c == cols - 1])
    return [[r, c] for r, c in cells if (r, c) in pacific and (r, c) in atlantic]
